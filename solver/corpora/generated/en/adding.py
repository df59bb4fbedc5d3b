"""Change, combine and compare stories."""

SCENES = """
scene change @{xs}
use things
a = 5..150 ; number of {xs} at first
say {A} [had|started with|had collected|began the day with] {a} {xs}
hide {A} had [some|a bag of|a box of|several|a number of] {xs}
ask how many {xs} did {he} have {at_first}
b = 2..90 ; number of {xs} that went
say {then} {he} [gave {b} {xs} to {friend}|gave {B} {b} {xs}|lost {b} of them|sold {b} of the {xs}|gave away
    {b}|used {b} {xs}|donated {b} of them]
say {then} [{B} took {b} of the {xs}|{b} of the {xs} went missing|{B} got {b} {xs} from {A}]
hide {then} {he} gave [some of them|some|a few {xs}] to {B}
ask how many {xs} did [{A} give to {B}|{B} get|{A} give away|{B} receive from {A}]
c = a - b ; number of {xs} left
say [now {he} has {c} {xs}|{he} has {c} {xs} left|{he} still has {c}|only {c} {xs} remain|{he} was left with
    {c} {xs}]
ask how many {xs} [does {A} have left|does {he} have now|does {he} still have|does {A} have remaining|was {he}
    left with]
extra {he} [also had|bought|found|also has|lost] {other} {ys}
extra {C} [has|had|bought|sold] {other} {xs}

scene change @{xs}
use things
a = 2..150 ; number of {xs} at first
say {A} [had|already had|started out with] {a} {xs}
hide {A} had [some|a few|several] {xs}
ask how many {xs} did {he} have {at_first}
b = 2..90 ; number of {xs} gained
say {then} [{he} [bought|found|got|won|received] {b} more|{B} gave {him} {b} [more|{xs}|more {xs}]|{he} got
    {b} {xs} [from {friend}|for {his} birthday|as a gift]|{he} bought another {b} {xs} at the {shop}]
hide {then} [{he} got some more|{B} gave {him} some more {xs}|{friend} brought {him} a few more]
ask how many [more |]{xs} did {A} [get|receive]
c = a + b ; number of {xs} now
say [now {he} has {c} {xs}|{he} ended up with {c} {xs}|{he} has {c} {xs} {in_all} now|{he} now has a total of
    {c}]
ask how many {xs} [does {A} have now|does {A} have {in_all}|did {he} end up with]
extra {he} [also had|gave away|also bought] {other} {ys}
extra {C} [has|lost|bought] {other} {xs}

scene change @{xs}
use things
a = 8..150 ; number of {xs} at first
say {A} had {a} {xs}
hide {A} had some {xs}
ask how many {xs} did {A} have {at_first}
b = 2..60 ; number of {xs} given away
say {he} [gave {b} to {friend}|gave {B} {b} of them|gave away {b} {xs}|handed out {b} of them]
hide {he} gave some of them away
ask how many {xs} did {he} give away
c = 2..70 ; number of {xs} bought
say {then} {he} [bought {c} more|bought {c} new ones|went to the {shop} and bought {c} {xs}]
hide {then} {he} bought some more
ask how many {xs} did {he} buy
t = a - b + c ; number left after giving some away ; number of {xs} now
say [now {he} has {t} {xs}|in the end {he} had {t} {xs}]
ask how many {xs} [does {A} have now|did {he} have in the end|did {he} end up with]
extra {he} [also bought|sold|gave away] {other} {ys}

scene change @{xs}
use things
a = 15..200 ; number of {xs} at first
say {A} [had|bought|brought|was given] {a} {xs}
hide {A} had a [bag|box|pile] of {xs}
ask how many {xs} did {A} have {at_first}
b = 2..60 ; number of {xs} for {B}
say {he} gave [{b} {xs} to {B}|{B} {b} of them]
hide {he} gave some to {B}
ask how many {xs} did [{B} get|{A} give to {B}]
c = 2..50 ; number of {xs} for {C}
say [{he} gave {c} to {C}|{he} [also |]gave {C} {c} {xs}|{C} got {c} {xs} from {A}]
hide {he} gave some to {C}
ask how many {xs} did {A} give to {C}
t = a - b - c ; number left after {B}'s share ; number of {xs} left
say {A} [has {t} {xs} left|kept the remaining {t}|still has {t} {xs}]
ask how many {xs} [does {A} have left|did {A} keep|does {A} still have]
extra {he} gave [{B}|{C}] {other} {ys}

scene change @{xs}
use baked
with who = the baker / the bakery / the cafe / {A} / the chef / the school kitchen
a = 30..200 ; number of {xs} made at first
say {who} [made|baked|prepared] {a} {xs}
b = 5..60 ; number sold in the morning
say [{b} of the {xs} were sold|{who} sold {b} {xs}] in the morning
c = 3..50 ; number sold in the afternoon
say [{c} {xs} were sold|{who} sold {c} {xs}] in the afternoon
d = 4..80 ; number of {xs} made later
say [later|in the evening] {who} made {d} more {xs}
s = b + c ; number of {xs} sold
ask how many {xs} [were sold|did {who} sell] [{in_all}|that day|]
m = a + d ; number of {xs} made
ask how many {xs} did {who} make {in_all}
t = a - b - c + d ; number left at noon ; number left after the afternoon ; number of {xs} now
ask how many {xs} [does {who} have now|are still unsold]
e = b - c ; difference between the morning and the afternoon
ask how many [more {xs} were sold in the morning than in the afternoon|fewer {xs} were sold in the afternoon
    than in the morning]
extra {who} also sold {other} {ys}

scene change @{xs}
use crowds
a = 6..120 ; number of {xs} at first
say [there were {a} {xs} {place}|{a} {xs} were {place}]
hide [there were some {xs}|some {xs} were] {place}
ask how many {xs} were {place} {at_first}
b = 2..50 ; number of {xs} that {left}
say {then} {b} [of them|{xs}] {left}
hide some of them {left}
ask how many {xs} {left}
c = 2..60 ; number of {xs} that {came}
say {then} {c} [more|more {xs}|other {xs}] {came}
hide {then} some more {came}
ask how many {xs} {came}
t = a - b + c ; number of {xs} that stayed ; number of {xs} now
say [now there are {t} {xs} {place}|that made {t} {xs} {place}]
ask how many {xs} are {place} now
extra there were also {other} {ys} {place}

scene change @{xs}
use crowds
a = 5..150 ; number of {xs} at first
say [there were {a} {xs} {place}|{a} {xs} were {place}|{A} counted {a} {xs} {place}]
hide there were some {xs} {place}
ask how many {xs} were {place} [before|{at_first}]
b = 2..80 ; number of {xs} that {left}
say [{then}|after a while,|soon] {b} [of them|{xs}] {left}
hide [some|a few] of them {left}
ask how many {xs} {left}
t = a - b ; number of {xs} that stayed
say [{t} {xs} stayed|there are {t} {xs} left|{t} {xs} are still {place}]
ask how many {xs} [are left|are still {place}|remain|stayed|did not {leave}]
extra there were {other} {ys} {place}

scene change @{xs}
use crowds
a = 2..120 ; number of {xs} at first
say [there were {a} {xs} {place}|{a} {xs} were {place}]
hide some {xs} were {place}
ask how many {xs} were {place} [before|{at_first}]
b = 2..80 ; number of {xs} that {came}
say [{then}|a little later,] [{b} more {xs}|another {b}|{b} more] {came}
hide {then} some more {xs} {came}
ask how many [more |]{xs} {came}
t = a + b ; number of {xs} now
say [now there are {t} {xs} {place}|there are {t} {xs} {in_all} now]
ask how many {xs} are [{place} now|there {in_all}]
extra there were {other} {ys} {place}

scene change @{xs}
with xs,place,who,put,took,take = [books|albums],on the shelf,the librarian,added,removed,remove / bales of
    hay,in the barn,the farmer,stacked,used,use / [pencils|rulers|scissors],in the drawer,{A},placed,took
    out,take out / [trees|bushes],in the park,the workers,planted,cut down,cut down / [songs|apps|photos],on
    the phone,{A},added,deleted,delete / [roses|lilies],in the vase,{A},added,threw away,throw away / boxes,in
    the warehouse,the crew,added,shipped,ship
a = 8..300 ; number of {xs} at first
say there were {a} {xs} {place}
ask how many {xs} were {place} {at_first}
b = 2..90 ; number of {xs} added
say {who} {put} {b} [more|new] {xs}
hide {who} {put} some more {xs}
ask how many {xs} were added
c = 2..70 ; number of {xs} taken away
say {then} {who} {took} {c} {xs}
hide {then} {who} {took} some {xs}
ask how many {xs} did {who} {take}
t = a + b - c ; number after adding ; number of {xs} now
say there are now {t} {xs} {place}
ask how many {xs} are {place} now

scene change shuffle @{xs}
use activities
g = 20..400 ; goal
say {A} [wants to|has to|needs to|plans to|hopes to] {do} {g} {xs}
hide {A} has a goal for the number of {xs} to {do}
ask how many {xs} does {he} plan to {do} {in_all}
a = 3..200 ; number of {xs} done
say [so far {he} {did} {a} {xs}|{he} already {did} {a} {xs}]
ask how many {xs} did {he} {do} already
t = g - a ; number of {xs} still to go
say {he} [still has {t} {xs} to go|must {do} {t} more {xs} to finish]
ask how many [more {xs} does {he} [need|have] to {do}|{xs} does {he} have left to {do}|more {xs} must {he}
    {do} to reach the goal]
extra {B} {did} {other} {xs}
extra {he} also {did} {other} {ys}

scene change @{xs}
use activities
use periods
g = 30..400 ; goal
say {A} [wants to|has to|is trying to] {do} {g} {xs} {in_all}
a = 3..90 ; number of {xs} {first}
say {he} {did} {a} {xs} {first}
b = 3..90 ; number of {xs} {second}
say [{second} {he} {did} {b}|{he} {did} {b} {xs} {second}]
ask how many {xs} did {he} {do} {second}
hide {he} {did} some more {second}
t = g - (a + b) ; number of {xs} so far ; number of {xs} still to go
say {he} still has {t} {xs} to go
ask how many [more {xs} does {he} need to {do}|{xs} are left to {do}|{xs} must {he} {do} {third} to finish]
extra {B} {did} {other} {xs} {first}

scene change @{xs}
use things
a = 2..60 ; number of {xs} at first
tell {A} had {a} {xs}
b = 2..50 ; number received
tell [{B} gave {him}|{he} was given|{he} found] {b} more
c = 2..50 ; number bought
tell {then} {he} bought {c} {xs}
g = b + c ; number of {xs} gained
ask how many more {xs} does {he} have now than {at_first}
t = a + b + c ; number before buying ; number of {xs} now
ask how many {xs} does {A} have [now|{in_all}]
extra {he} also bought {other} {ys}

scene change shuffle @{xs}
use food
a = 10..150 ; number of {xs} at first
say {A} had {a} {xs} {at_first}
b = 2..60 ; number of {xs} given away
say {he} gave away {b} {xs}
c = 2..40 ; number of {xs} eaten
say {he} ate {c} {xs}
d = b - c ; difference between given and eaten
ask how many [more {xs} did {he} give away than eat|fewer {xs} did {he} eat than give away]
g = b + c ; number of {xs} gone
ask how many {xs} did {he} eat or give away[ {in_all}|]
t = a - g ; number of {xs} left
ask how many {xs} does {he} have left
extra {he} [ate|bought] {other} {ys}

scene change @{xs}
use things
a = 10..120 ; number of {xs} at first
b = 8..100 ; number of {ys} at first
tell {A} had [{a} {xs} and {b} {ys}|{b} {ys} and {a} {xs}]
c = 2..50 ; number of {xs} given away
d = 2..40 ; number of {ys} given away
tell {he} [gave away|sold|lost] [{c} {xs} and {d} {ys}|{d} {ys} and {c} {xs}]
p = a - c ; number of {xs} left
ask how many {xs} does {he} [have left|still have|have now]
q = b - d ; number of {ys} left @{ys}
ask how many {ys} does {he} [have left|still have|have now]
t = p + q ; number left in all @items
ask how many {xs} and {ys} does {he} have left {in_all}
e = p - q ; difference now
ask how many more {xs} than {ys} does {he} have now

scene combine shuffle @{kind}
use kinds
a = 3..250 ; number of {xs}
say [there are {a} {xs} {place}|{a} {xs} are {place}]
ask how many {xs} are [there|{place}]
b = 2..200 ; number of {ys}
say [there are {b} {ys} {place}|{A} counts {b} {ys} {place}]
ask how many {ys} are [there|{place}]
t = a + b ; number of {kind}
say [there are {t} {xs} and {ys} {place} {in_all}|the {xs} and {ys} {place} number {t} {in_all}]
ask [how many {kind} are there {in_all}|how many {kind} are {place}|what is the total number of {xs} and {ys}]
d = a - b ; difference between {xs} and {ys}
ask how many [more {xs} than {ys} are there|more {xs} are there than {ys}|fewer {ys} than {xs} are {place}]
extra there are [also |]{other} {zs} {place}

scene combine @{kind}
use kinds
t = 10..500 ; number of {kind}
a = 3..250 ; number of {xs}
tell [there are {t} {kind} {place}. {a} [of them |]are {xs} and the rest are {ys}|of the {t} {kind} {place},
    {a} are {xs} and the others are {ys}]
b = t - a ; number of {ys}
ask how many [{ys} are there|of the {kind} are {ys}|are not {xs}]
d = b - a ; difference between {ys} and {xs}
ask how many more {ys} than {xs} are there
extra there are also {other} {zs} {place}

scene combine shuffle @{xs}
use activities
use periods
a = 4..150 ; number of {xs} {first}
say [{A} {did} {a} {xs} {first}|{first}, {he} {did} {a} {xs}]
hide {A} {did} some {xs} {first}
ask how many {xs} did {he} {do} {first}
b = 2..120 ; number of {xs} {second}
say [{he} {did} {b} {xs} {second}|{second} {he} {did} {b} {xs}]
hide {he} {did} some {xs} {second}
ask how many {xs} did {he} {do} {second}
c = 2..99 ; number of {xs} {third}
say {he} {did} {c} {xs} {third}
hide {he} {did} some {xs} {third}
ask how many {xs} did {he} {do} {third}
t = a + b + c ; number {first} and {second} ; total number of {xs}
say {he} {did} [{t} {xs} {in_all}|a total of {t} {xs}]
ask [how many {xs} did {A} {do} {in_all}|what is the total number of {xs} {he} {did}]
extra {B} {did} {other} {xs} {second}
extra {he} {did} {other} {ys} {first}

scene compare shuffle @{xs}
use activities
use periods
a = 5..150 ; number of {xs} {first}
say [{A} {did} {a} {xs} {first}|{first}, {he} {did} {a} {xs}]
ask how many {xs} did {he} {do} {first}
b = 2..120 ; number of {xs} {second}
say [{he} {did} {b} {xs} {second}|{second} {he} {did} {b} {xs}]
ask how many {xs} did {he} {do} {second}
d = a - b ; difference between the amounts
say {he} {did} {d} [more {xs} {first} than {second}|{fewer} {xs} {second} than {first}]
ask how many [more {xs} did {he} {do} {first} than {second}|fewer {xs} did {he} {do} {second} than {first}]
t = a + b ; total number of {xs}
ask how many {xs} did {he} {do} {first} and {second} [together|combined|{in_all}]
extra {he} {did} {other} {ys} [{first}|{second}]
extra {he} {did} {other} {xs} {third}

scene combine shuffle @{xs}
use activities
a = 5..150 ; number of {xs} for {A}
say {A} {did} {a} {xs}
b = 2..120 ; number of {xs} for {B}
say {B} {did} {b} {xs}
ask how many {xs} did {B} {do}
c = 2..99 ; number of {xs} for {C}
say {C} {did} {c} {xs}
s = a + b ; number for {A} and {B}
ask how many {xs} did {A} and {B} {do} [together|{in_all}]
t = s + c ; total number of {xs}
say [together|in all,] {A}, {B} and {C} {did} {t} {xs}
ask how many {xs} did [they {do} {in_all}|{A}, {B} and {C} {do}]
d = a - b ; difference between {A} and {B}
ask how many [more {xs} did {A} {do} than {B}|fewer {xs} did {B} {do} than {A}]
extra [{A}|{B}] also {did} {other} {ys}

scene combine @{xs}
use things
with p,q,r = red,green,blue / large,small,medium / old,new,borrowed / yellow,white,brown / big,little,tiny
a = 5..99 ; number of {p} {xs}
b = 2..80 ; number of {q} {xs}
c = 2..60 ; number of {r} {xs}
tell [{A} has|{A} counted|a box holds|a {shop} has] [{a} {p} {xs}, {b} {q} {xs} and {c} {r} {xs}|{c} {r}, {a}
    {p} and {b} {q} {xs}|{b} {q} {xs}, {c} {r} ones and {a} {p} ones]
t = a + b + c ; number of {p} and {q} {xs} ; total number of {xs}
ask how many {xs} [are there {in_all}|is that {in_all}]
s = b + c ; number of {q} and {r} {xs}
ask how many {xs} are [not {p}|{q} or {r}]
d = a - c ; difference between {p} and {r} {xs}
ask how many [more {p} {xs} than {r} {xs}|fewer {r} {xs} than {p} ones] are there
e = s - a ; difference from the {p} {xs}
ask how many more {q} and {r} {xs} together are there than {p} {xs}

scene combine shuffle @{xs}
use things
a = 2..99 ; number of {xs} {A} has
say {A} [has|owns|has got] {a} {xs}
ask how many {xs} does {A} have
b = 2..99 ; number of {xs} {B} has
say {B} [has|owns] {b} {xs}
ask how many {xs} [does {B} have|belong to {B}]
t = a + b ; total number of {xs}
say [{A} and {B} have {t} {xs} {in_all}|together {A} and {B} have {t} {xs}]
ask how many {xs} do [they|{A} and {B}] have [{in_all}|together|between them]
extra [{A}|{B}] [also has|has] {other} {ys}

scene compare shuffle @{xs}
use things
a = 5..150 ; number of {xs} {A} has
say {A} has {a} {xs}
ask how many {xs} does {A} have
b = 2..120 ; number of {xs} {B} has
say {B} has {b} {xs}
ask how many {xs} does {B} have
d = a - b ; difference between {A} and {B}
say [{A} has {d} more {xs} than {B}|{B} has {d} {fewer} {xs} than {A}|{A} has {d} {xs} more than {B}|{B} needs
    {d} more {xs} to have as many as {A}]
ask how many [more {xs} does {A} have than {B}|fewer {xs} does {B} have than {A}|more {xs} does {B} need to
    have as many as {A}]
t = a + b ; total number of {xs}
ask how many {xs} do {A} and {B} have [{in_all}|together]
extra [{C} has {other} {xs}|{B} has {other} {ys}|{C} has {few} more {xs} than {A}]

scene compare shuffle @{xs}
use kinds
a = 5..300 ; number of {xs}
say there are {a} {xs} {place}
ask how many {xs} are there
d = 2..80 ; difference
say there are [{d} more {ys} than {xs}|{d} fewer {xs} than {ys}] {place}
b = a + d ; number of {ys}
say there are {b} {ys} {place}
ask how many {ys} are [there|{place}]
t = a + b ; number of {kind}
ask how many [{kind}|{xs} and {ys}] are there {in_all}
extra there are {other} {zs} {place}

scene compare shuffle @{xs}
use activities
a = 8..120 ; number of {xs} for {A}
say {A} {did} {a} {xs}
ask how many {xs} did {A} {do}
d = 2..40 ; difference between {A} and {B}
say [{B} {did} {d} more {xs} than {A}|{A} {did} {d} {fewer} {xs} than {B}]
b = a + d ; number of {xs} for {B}
ask how many {xs} did {B} {do}
e = 2..40 ; difference between {B} and {C}
say [{C} {did} {e} {fewer} {xs} than {B}|{B} {did} {e} more {xs} than {C}]
c = b - e ; number of {xs} for {C}
say {C} {did} {c} {xs}
ask how many {xs} did {C} {do}
t = a + b + c ; number for {A} and {B} ; total number of {xs}
ask how many {xs} did {A}, {B} and {C} {do} {in_all}

scene compare shuffle
with p,q,more,less,is,tail,adj,u = the oak tree,the maple tree,taller,shorter,is,tall,tall,[feet|meters] / the
    red ribbon,the blue ribbon,longer,shorter,is,long,long,[inches|centimeters] /
    {A},{B},older,younger,is,old,old,years / the lake,the river,deeper,shallower,is,deep,deep,feet / the
    suitcase,the backpack,heavier,lighter,weighs,,heavy,[pounds|kilograms] / the tower,the
    school,taller,shorter,is,tall,tall,meters / the movie,the show,longer,shorter,is,long,long,minutes / the
    road,the path,wider,narrower,is,wide,wide,feet
a = 8..90 ; measure of {p} @{u}
say {p} {is} {a} {u} {tail}
ask how {adj} is {p}
b = 3..70 ; measure of {q} @{u}
say {q} {is} {b} {u} {tail}
ask how {adj} is {q}
d = a - b ; difference @{u}
say [{p} is {d} {u} {more} than {q}|{q} is {d} {u} {less} than {p}]
ask how [much|many {u}] [{more} is {p} than {q}|{less} is {q} than {p}]

scene change decimal @{u}
use materials
a = 2..40:0.1 ; amount of {stuff} at first
say {A} [had|bought] {a} {u} of {stuff}
hide {A} had some {stuff}
ask how many {u} of {stuff} did {he} have {at_first}
b = 0.2..15:0.05 ; amount used
say {he} [used|used up] {b} {u} [of it|for a project|yesterday|]
hide {he} used some of it
ask how [much|many {u}] did {he} use
t = a - b ; amount of {stuff} left
say {he} has {t} {u} left
ask how many {u} [of {stuff} |][are left|does {he} have left|remain]

scene combine decimal shuffle @{u}
use periods
with did,do,u = walked,walk,[miles|kilometers] / jogged,jog,[miles|km] / biked,bike,[miles|kilometers] /
    hiked,hike,miles / drove,drive,[miles|km]
a = 0.5..30:0.1 ; distance {first}
say {A} {did} {a} {u} {first}
b = 0.2..12:0.05 ; distance {second}
say {he} {did} {b} {u} {second}
ask how far did {he} {do} {second}
t = a + b ; total distance
say {he} {did} {t} {u} {in_all}
ask how [far|many {u}] did {he} {do} {in_all}
d = a - b ; difference in distance
ask how much farther did {he} {do} {first} than {second}

scene combine shuffle @{xs}
with p,q,xs,verb = the town of Ashby,the town of Milford,[residents|houses],has / the city library,the school
    library,books,has / the new stadium,the old stadium,seats,has / the north farm,the south
    farm,[trees|chickens],has / the mayor,the challenger,votes,received / the night shift,the day
    shift,[parts|bottles|toys],produced
a = 1200..9900:7 ; number for {p}
say {p} {verb} {a} {xs}
b = 300..7000:3 ; number for {q}
say {q} {verb} {b} {xs}
ask what is the number of {xs} for {q}
t = a + b ; total number of {xs}
ask [how many {xs} is that {in_all}|what is the [total|combined] number of {xs}]
d = a - b ; difference
say {p} {verb} {d} more {xs} than {q}
ask what is the difference between the numbers of {xs}
"""

"""Early-grade stories in particular settings, where close reading decides the operation."""

SCENES = """
scene compare shuffle @{u}
with p,q,r,did,do,u,far = the grasshopper,the frog,the mouse,jumped,jump,inches,farther / {A},{B},{C},threw
    the ball,throw the ball,[feet|meters],farther / the red car,the blue car,the
    van,traveled,travel,miles,farther / the snail,the beetle,the ant,crawled,crawl,centimeters,farther /
    {A},{B},{C},practiced for,practice,minutes,longer / the goat,the fox,the bear,climbed,climb,meters,higher
a = 8..90 ; amount for {p}
say {p} {did} {a} {u}
ask how many {u} did {p} {do}
b = 3..80 ; amount for {q}
say {q} {did} {b} {u}
ask how many {u} did {q} {do}
d = a - b ; difference
say {p} {did} {d} {u} [{far}|more] than {q}
ask how [much|many {u}] {far} did {p} {do} than {q}
t = a + b ; total
ask how many {u} did {p} and {q} {do} {in_all}
extra {r} {did} {other} {u}

scene compare @{xs}
use things
a = 10..99 ; number of {xs} at first
tell {A} had {a} {xs}[ in {his} collection| in a box|]
b = 2..60 ; number thrown away
c = 2..60 ; number of new {xs}
tell {he} [threw away {b} old ones and [found|got|bought] {c} new ones|[found|got|bought] {c} new {xs} and
    threw away {b} old ones]
d = c - b ; difference between new and old
ask how many more {xs} did {he} get than {he} threw away
t = a - b + c ; number of old {xs} kept ; number of {xs} now
ask how many {xs} does {he} have now

scene compare shuffle @{xs}
use goods
with p,q,r = on the shelf,in the closet,in the attic / in the window,in the storeroom,on the counter / in the
    red box,in the blue box,in the green box / upstairs,downstairs,in the garage / inside the bag,outside the
    bag,on the table
a = 6..150 ; number of {xs} {p}
say [there are {a} {xs} {p}|{a} {xs} are {p}|{A} keeps {a} {xs} {p}]
ask how many {xs} are {p}
b = 2..120 ; number of {xs} {q}
say [there are {b} {xs} {q}|{b} {xs} are {q}|{A} has {b} {xs} {q}]
ask how many {xs} are {q}
d = a - b ; difference
say there are {d} [more {xs} {p} than {q}|fewer {xs} {q} than {p}]
ask how many [more {xs} are {p} than {q}|fewer {xs} are {q} than {p}]
t = a + b ; total number of {xs}
ask how many {xs} are {p} and {q} {in_all}
extra there are {other} {ys} [{p}|{q}]
extra there are {other} {xs} {r}

scene compare @{xs}
use things
a = 4..90 ; number of {xs} at first
b = 3..70 ; number of {ys} @{ys}
tell [{A} has|in a box there are] [{a} {xs} and {b} {ys}|{b} {ys} and {a} {xs}]
c = 2..30 ; number of {xs} added
say {then} {A} [adds|gets|buys] {c} more {xs}
n = a + c ; number of {xs} now
ask how many {xs} are there now
d = n - b ; difference now
ask how many [more {xs} than {ys}|fewer {ys} than {xs}] are there now
t = n + b ; total @items
ask how many {xs} and {ys} are there now {in_all}

scene compare @{xs}
use food
a = 10..90 ; number of {xs} at first
b = 3..70 ; number of {ys} @{ys}
tell {A} [had|bought] [{a} {xs} and {b} {ys}|{b} {ys} and {a} {xs}]
c = 2..30 ; number of {xs} that went
say {he} [ate|sold|gave away] {c} [of the |]{xs}
n = a - c ; number of {xs} now
ask how many {xs} does {he} have left
d = b - n ; difference now
ask how many more {ys} than {xs} does {he} have now
t = n + b ; total @items
ask how many {xs} and {ys} does {he} have left {in_all}

scene compare shuffle @{xs}
use baked
a = 30..200 ; number of {xs} made
say the bakery made {a} {xs}
b = 10..150 ; number of {xs} sold
say the bakery sold {b} {xs}
c = 5..120 ; number of {ys} sold @{ys}
say {c} {ys} were sold
l = a - b ; number of {xs} left
ask how many [{xs} were not sold|more {xs} were made than sold|{xs} are left]
d = b - c ; difference in sales
ask how many more {xs} than {ys} were sold
s = b + c ; number of items sold @items
ask how many {xs} and {ys} were sold {in_all}
extra the bakery made {other} {ys} the day before

scene compare @{xs}
use activities
use periods
a = 5..150 ; number of {xs} {first}
d = 2..40 ; difference
tell {A} {did} {a} {xs} {first}. [That is {d} more than {he} {did} {second}|{second} {he} {did} {d} fewer|{he}
    {did} {d} fewer {xs} {second}]
b = a - d ; number of {xs} {second}
ask how many {xs} did {he} {do} {second}
t = a + b ; total number of {xs}
ask how many {xs} did {he} {do} {in_all}
extra {B} {did} {other} {xs} {second}

scene compare @{xs}
use activities
a = 5..150 ; number of {xs} for {A}
d = 2..40 ; difference
tell {A} {did} {a} {xs}[, which is {d} fewer than {B} {did}|. That was {d} fewer than {B}|. {B} {did} {d}
    more]
b = a + d ; number of {xs} for {B}
ask how many {xs} did {B} {do}
t = a + b ; total number of {xs}
ask how many {xs} did they {do} {in_all}
extra {C} {did} {other} {xs}

scene compare shuffle @dollars
with did,do = spent,spend / saved,save / earned,earn / raised,raise / donated,donate
a = 8..300 ; amount for {A}
say {A} {did} ${a}
ask {much} did {A} {do}
b = 3..200 ; amount for {B}
say {B} {did} ${b}
ask {much} did {B} {do}
d = a - b ; difference
say [{A} {did} ${d} more than {B}|{B} {did} ${d} less than {A}]
ask how much [more did {A} {do} than {B}|less did {B} {do} than {A}]
t = a + b ; total
ask {much} did {A} and {B} {do} [together|{in_all}]
extra {C} {did} ${other}

scene change shuffle @cups
with p,q,r = flour,sugar,oats / milk,water,cream / rice,beans,corn / sugar,flour,cocoa
a = 5..16 ; cups of {p} needed
b = 2..12 ; cups of {q} needed
tell {A} is cooking. The recipe calls for [{a} cups of {p} and {b} cups of {q}|{b} cups of {q} and {a} cups of
    {p}]
c = 2..10 ; cups of {p} added
say {he} [already put in|has already added] {c} cups of {p}
m = a - c ; cups of {p} still needed
ask how many more cups of {p} does {he} need to add
d = a - b ; difference in the recipe
ask how many more cups of {p} than {q} does the recipe call for
s = a + b ; total in the recipe
ask how many cups of {p} and {q} does the recipe need {in_all}
extra the recipe also needs {few} cups of {r}

scene change @{xs}
with lead,some,xs,event,not,did = {A} planted,{A} planted some,seeds,sprouted,did not sprout,sprouted / {A}
    invited,{A} invited some,guests,came,did not come,came / a hen laid,a hen laid some,eggs,hatched,did not
    hatch,hatched / a shop ordered,a shop ordered some,plates,arrived broken,were not broken,arrived broken /
    a race had,a race had many,runners,finished,did not finish,finished / a school has,a school has
    many,students,were absent today,were present,were absent / {A} bought,{A} bought
    some,[games|pens|bulbs],did not work,worked,did not work / a tree has,a tree has many,[peaches|apples],are
    ripe,are not ripe,are ripe / a hotel has,a hotel has many,rooms,are occupied,are empty,are occupied
a = 8..250 ; number of {xs}
say {lead} {a} {xs}
hide {some} {xs}
ask how many {xs} were there {in_all}
b = 2..150 ; number that {did}
say [{b} of the {xs}|{b} of them|{b} {xs}] {event}
ask how many {xs} {did}
c = a - b ; number that {not}
say {c} {xs} {not}
ask how many [of the |]{xs} {not}

scene change @{xs}
use things
a = 12..150 ; number of {xs} at first
b = 2..100 ; number of {xs} left
tell [after giving some {xs} to {B}, {A} has {b} left. {he} had {a} before|{A} started the week with {a} {xs}
    and ended it with {b}, having given the others to {B}|{A} had {a} {xs}. After {B} took some, {A} had only
    {b}]
g = a - b ; number of {xs} {B} got
ask how many {xs} did {B} get
extra {A} also has {other} {ys}

scene change @{xs}
use things
g = 2..70 ; number of {xs} that went
b = 2..100 ; number of {xs} left
tell after [giving away|losing|selling|using] {g} {xs}, {A} [has {b} left|still has {b} {xs}|was left with
    {b}]
a = g + b ; number of {xs} at first
ask how many {xs} did {he} have [before|{at_first}]
extra {B} has {other} {xs}

scene change @{xs}
use things
g = 2..70 ; number of {xs} gained
b = 8..150 ; number of {xs} now
tell after [buying|finding|winning|receiving] {g} [more |new |]{xs}, {A} [has {b} {xs}|has {b} {in_all}|had a
    total of {b}]
a = b - g ; number of {xs} at first
ask how many {xs} did {he} have [before|{at_first}]
extra {he} also has {other} {ys}

scene change @{xs}
use toys
a = 8..99 ; number of {xs} {A} had
b = 3..99 ; number of {xs} {B} had
tell [{A} has {a} {xs} and {B} has {b}|{B} has {b} {xs}. {A} has {a} {xs}]
g = 2..40 ; number of {xs} handed over
say [{A} gives {g} {xs} to {B}|{A} gives {B} {g} {xs}|{B} gets {g} {xs} from {A}|{B} borrows {g} {xs} from
    {A}]
p = a - g ; number of {xs} {A} has now
ask how many {xs} does {A} [have now|have left|end up with]
q = b + g ; number of {xs} {B} has now
ask how many {xs} does {B} [have now|end up with]

scene change @{xs}
with xs,lead,lose,gain,lost,gained = lives,in a video game {A} had,lose,gain,lost,gained / tickets,at the
    arcade {A} had,spend,win,spent,won / points,in a quiz {A} had,lose,earn,lost,earned / files,on {his}
    computer {A} had,delete,download,deleted,downloaded / books,at home {A}
    had,return,borrow,returned,borrowed
a = 10..120 ; number of {xs} at first
say {lead} {a} {xs}
hide {lead} some {xs}
ask how many {xs} did {he} have {at_first}
b = 2..50 ; number {lost}
say {he} {lost} {b} {xs}
hide {he} {lost} some {xs}
ask how many {xs} did {he} {lose}
c = 2..50 ; number {gained}
say {then} {he} {gained} {c} {xs}
hide {then} {he} {gained} some more
ask how many {xs} did {he} {gain}
t = a - b + c ; number after the loss ; number of {xs} now
say {he} ended up with {t} {xs}
ask how many {xs} [does {he} have now|did {he} have after that]

scene change @passengers
a = 15..90 ; number of passengers at first
b = 2..20 ; number who got off first
c = 2..20 ; number who got on first
d = 2..20 ; number who got off next
with ride = bus / train / tram
tell a {ride} set off with {a} passengers. At the first stop {b} got off and {c} got on. At the next stop {d}
    [people|passengers] got off
t = a - b + c - d ; number who stayed on ; number after the first stop ; number of passengers now
ask how many passengers are on the {ride} now
o = b + d ; number who got off
ask how many passengers got off {in_all}

scene combine @{xs}
use harvest
a = 4..99 ; number of {xs} for {A}
b = 3..99 ; number of {xs} for {B}
tell [{A} [grew|picked] {a} {xs} and {B} [grew|picked] {b}|{A} and {B} picked {a} and {b} {xs}, respectively]
c = 2..50 ; number that were bad
say [{c} of the {xs} had to be thrown away|{c} {xs} were damaged|insects ruined {c} of the {xs}]
s = a + b ; number of {xs}
ask how many {xs} did they have {at_first}
g = s - c ; number of good {xs}
ask how many good {xs} [were there|did they have|were left]
extra {C} picked {other} {ys}

scene combine shuffle @{u}
with p,q,r,u,lead = on homework,on chores,on piano practice,minutes,spent / on food,on rides,on
    games,dollars,spent / on math,on reading,on science,minutes,spent / for the dress,for the curtains,for the
    pillows,yards of fabric,used / for the lawn,for the car,for the flowers,gallons of water,used
a = 5..90 ; amount {p}
say {A} {lead} {a} {u} {p}
b = 3..70 ; amount {q}
say {he} {lead} {b} {u} {q}
c = 2..60 ; amount {r}
say {he} {lead} {c} {u} {r}
s = a + b ; amount {p} and {q}
ask how many {u} were {lead} {p} and {q} together
t = s + c ; total amount
ask how many {u} were {lead} {p}, {q} and {r} {in_all}
d = a - c ; difference
ask how many more {u} were {lead} {p} than {r}

scene combine @{xs}
use things
with p,q,r = large,small,medium / old,new,borrowed / big,little,medium
t = 20..200 ; number of {xs}
say [{A} has|a box contains|a shop has] {t} {xs}
a = 3..80 ; number of {p} {xs}
b = 3..70 ; number of {q} {xs}
tell [{a} of the {xs} are {p}, {b} are {q} and the rest are {r}|{b} {xs} are {q} and {a} are {p}. The others
    are {r}]
c = t - a - b ; number that are not {p} ; number of {r} {xs}
ask how many [{r} {xs} are there|of the {xs} are {r}]

scene combine shuffle @{xs}
with xs,did = [people|visitors|tourists],visited the [castle|zoo|museum] / [fans|people],attended the
    [game|festival] / [cars|trucks],crossed the bridge / [campers|children],went rowing /
    [letters|parcels],arrived at the office
use periods
a = 12..900 ; number of {xs} {first}
say [{a} {xs} {did} {first}|{first}, {a} {xs} {did}]
ask how many {xs} {did} {first}
b = 8..700 ; number of {xs} {second}
say [{b} {xs} {did} {second}|{second}, {b} {xs} {did}]
ask how many {xs} {did} {second}
t = a + b ; total number of {xs}
say a total of {t} {xs} {did} {first} and {second}
ask how many {xs} {did} {first} and {second} {in_all}
extra {other} {xs} {did} {third}

scene compare shuffle @{xs}
with xs,did = [people|visitors],visited the [castle|zoo|aquarium] / [students|children],[ate in the
    cafeteria|rode the bus|went hiking] / [customers|shoppers],came to the store / [birds|squirrels],came to
    the feeder
use periods
a = 12..500 ; number of {xs} {first}
say {a} {xs} {did} {first}
ask how many {xs} {did} {first}
b = 8..400 ; number of {xs} {second}
say {b} {xs} {did} {second}
ask how many {xs} {did} {second}
d = b - a ; difference
say {d} [more {xs} {did} {second} than {first}|fewer {xs} {did} {first} than {second}]
ask how many [more {xs} {did} {second} than {first}|fewer {xs} {did} {first} than {second}]
extra {other} {xs} {did} {third}

scene change @{u}
with who,u = the [sunflower|bean plant|vine],centimeters / {A}'s [cactus|tomato plant],centimeters / the
    tree,feet
a = 10..140 ; height before
say last spring {who} was {a} {u} tall
ask how tall was {who} last spring
g = 2..20 ; growth
say since then {who} has grown {g} {u}
ask how [much|many {u}] has {who} grown
t = a + g ; height now
say now {who} is {t} {u} tall
ask how tall is {who} now

scene change @years
a = 5..60 ; age now
n = 2..15 ; number of years
tell {A} is {a} years old[ now| today|]
p = a + n ; later age
ask how old will {he} be in {n} years
q = a - n ; earlier age
ask how old was {he} {n} years ago

scene change @years
a = 8..60 ; later age
n = 2..12 ; years ahead
m = 2..9 ; years back
tell in {n} years {A} will be {a} years old
p = a - n ; age now
ask how old is {he} now
q = p - m ; earlier age
ask how old was {he} {m} years ago

scene groups shuffle @{u}
with job,jobs,u,verb,does,do = trip,trips,[boxes|bricks|trays],involves carrying,makes,make /
    bracelet,bracelets,beads,needs,makes,make / cake,cakes,eggs,takes,bakes,bake /
    costume,costumes,buttons,needs,sews,sew / birdhouse,birdhouses,nails,takes,builds,build /
    lap,laps,minutes,takes,runs,run / ride,rides,tickets,costs,takes,take /
    bouquet,bouquets,flowers,uses,makes,make / chapter,chapters,pages,has,reads,read / goal,goals,points,is
    worth,scores,score / salad,salads,tomatoes,calls for,prepares,prepare
e = 2..25 ; number of {u} per {job}
say [each|one|every] {job} {verb} {e} {u}
ask how many {u} is that per {job}
n = 2..24 ; number of {jobs} @{jobs}
say {A} {does} {n} {jobs}
ask how many {jobs} [can|does] {A} {do}
t = e * n ; total number of {u}
say {A}'s {jobs} come to {t} {u} {in_all}
ask how many {u} is that {in_all}

scene sharing shuffle @{u}
with job,jobs,u,verb,do = bracelet,bracelets,beads,needs,make / cake,cakes,eggs,takes,bake /
    pie,pies,apples,takes,make / coat,coats,buttons,needs,sew / shelf,shelves,screws,requires,build /
    ride,rides,tickets,costs,take / bouquet,bouquets,flowers,uses,make / glass of juice,glasses of
    juice,oranges,takes,make / toy car,toy cars,wheels,needs,build
k = 2..30
e = 2..12 ; number of {u} per {job}
say [each|one|a] {job} {verb} {e} {u}
t := k * e ; number of {u}
say {A} has {t} {u}
n = t / e ; number of {jobs} @{jobs}
ask how many {jobs} can {he} {do}
extra {B} has {other} {u}

scene sharing @{u}
with job,jobs,u,verb,do = bracelet,bracelets,beads,needs,make / pie,pies,apples,takes,make /
    ride,rides,tickets,costs,take / bouquet,bouquets,flowers,uses,make / omelet,omelets,eggs,takes,cook
k = 2..15
e = 2..9 ; number of {u} per {job}
g = 2..40 ; number that went
t := k * e + g ; number of {u} at first
tell {A} had {t} {u}[, but {he} lost {g}|. {he} gave {g} of them to {B}|. {he} handed out {g}]
tell each {job} {verb} {e} {u}
n = (t - g) / e ; number of {u} left ; number of {jobs} @{jobs}
ask how many {jobs} can {he} {do} with [the rest|the remaining {u}|what is left]

scene groups shuffle @{xs}
use holders
n = 2..12 ; number of {gs} @{gs}
tell there are {n} {gs}
a = 6..30 ; number per {g} at first
say each {g} has {a} {xs}
b = 2..9 ; number added per {g}
say {b} more {xs} are to be added to each {g}
e = a + b ; number per {g} afterwards
ask how many {xs} will each {g} have then
t = e * n ; total number of {xs}
ask how many {xs} will there be {in_all} afterwards
m = b * n ; number of {xs} added
ask how many {xs} will be added {in_all}

scene groups @{xs}
use things
with who = {friends}
n = 2..15 ; number of {who} @{who}
a = 2..15 ; number of {xs} each
b = 2..12 ; number of {ys} each @{ys}
tell [{A} gave {a} {xs} and {b} {ys} to each of {his} {n} {who}|{A} met {n} {who}. {he} gave each of them {b}
    {ys} and {a} {xs}]
p = n * a ; number of {xs}
ask how many {xs} did {he} give away
q = n * b ; number of {ys} @{ys}
ask how many {ys} did {he} hand out
t = n * (a + b) ; number of items each @items ; total number of items @items
ask how many [things|items] did {he} give away {in_all}

scene groups @{xs}
use things
with who = {friends}
t = 20..200 ; number of {xs} at first
say {A} had {t} {xs}
hide {A} had a bag of {xs}
ask how many {xs} did {he} have {at_first}
n = 2..12 ; number of {who} @{who}
say {he} shared some with {n} {who}
hide {he} shared some with {his} {who}
ask with how many {who} did {he} share
e = 2..12 ; number for each
say [each of them got {e} {xs}|{he} gave {e} {xs} to each of them]
hide each of them got the same number
ask how many {xs} did each of the {who} get
r = t - n * e ; number of {xs} given away ; number of {xs} left
say {he} had {r} {xs} left
ask how many {xs} did {he} have left

scene groups @{xs}
with g,gs,xs = table,tables,chairs / shelf,shelves,books / van,vans,seats / tray,trays,muffins
n = 2..15 ; number of small {gs} @{gs}
a = 2..8 ; number per small {g}
m = 2..12 ; number of large {gs} @{gs}
b = 6..20 ; number per large {g}
need a < b
tell there are {n} small {gs} with {a} {xs} each and {m} large {gs} with {b} {xs} each
t = n * a + m * b ; number for small {gs} ; number for large {gs} ; total number of {xs}
ask how many {xs} are there {in_all}
c = n + m ; number of {gs} @{gs}
ask how many {gs} are there

scene groups @seats
n = 4..30 ; number of rows @rows
e = 6..30 ; number of seats per row
tell [a theater|an auditorium|a hall|a plane] has {n} rows [of {e} seats|with {e} seats in each row]
k = 5..200 ; number of seats taken
say {k} seats are [taken|occupied|sold]
ask how many seats are taken
s = n * e ; number of seats
ask how many seats are there {in_all}
r = s - k ; number of empty seats
say {r} seats are empty
ask how many seats are [empty|still free]

scene sharing decimal @{u}
use materials
n = 2..12 ; number of portions @portions
say {A} has {n} equal portions of {stuff}
ask how many portions are there
e = 0.5..9:0.25 ; amount per portion
say each portion is {e} {u}
ask how many {u} are in each portion
t = n * e ; total amount
say {A} has {t} {u} of {stuff} {in_all}
ask how many {u} of {stuff} does {he} have {in_all}

scene sharing @{u}
use lengths
with what = ribbon / rope / board / wire / pipe / piece of string
t = 12..240 ; whole length
say {A} has a {what} that is {t} {u} long
hide {A} has a {what}
ask how long was the {what}
n = 2..12 ; number of pieces @pieces
say {he} cuts it into {n} [equal pieces|pieces of equal length]
hide {he} cuts it into equal pieces
ask how many pieces does {he} get
e = t / n ; length of a piece
say each piece is {e} {u} long
ask how long is each piece

scene money @dollars
with where = [zoo|aquarium|movies|circus|water park|museum]
a = 6..30 ; price for an adult
b = 2..15:0.5 ; price for a child
need b < a
tell tickets to the {where} cost ${a} for adults and ${b} for children
n = 2..8 ; number of adults @adults
m = 2..25 ; number of children @children
tell a group of [{n} adults and {m} children wants to go|{m} children and {n} adults wants to go]
p = n * a ; cost for the adults
q = m * b ; cost for the children
ask how much will the children's tickets cost
t = p + q ; total cost
ask [how much will the tickets cost {in_all}|what is the total cost for the group]

scene money @dollars
use goods
n = 8..60 ; number of {xs} @{xs}
say {A} had {n} {xs} to sell
k = 2..20 ; number unsold @{xs}
say [{he} sold all but {k}|{k} of the {xs} were not sold]
p = 2..12 ; price of a {x1}
say {he} charged ${p} for each {x1}
ask how much did {he} charge for each {x1}
t = (n - k) * p ; number sold @{xs} ; money earned
say {he} took in ${t}
ask {much} did {he} [make|earn]

scene money @dollars
use goods
a = 5..60 ; first earnings
b = 3..50 ; second earnings
tell {A} [made|earned] ${a} [mowing lawns|washing cars|babysitting] and ${b} [pulling weeds|raking
    leaves|walking dogs]
p = 2..12 ; price of a {x1}
say {xs} cost ${p} each
s = a + b ; total earnings
ask {much} did {he} earn {in_all}
n = s / p ; number of {xs} @{xs}
ask how many {xs} can {he} buy with the money

scene money @dollars
use wares
b = 3..40:0.25 ; price of the {y1}
say {A} paid ${b} for a {y1}
d = 2..30:0.01 ; price of the {z1}
say {he} bought a {z1} for ${d}
c = 3..60:0.05 ; price of the {x1}
say {he} spent ${c} on a {x1}
hide {he} also bought a {x1}
ask how much did the {x1} cost
t = b + d + c ; cost of the {y1} and the {z1} ; total cost
say {he} spent ${t} {in_all}
ask {much} did {he} spend {in_all}
extra {he} visited {few} shops

scene money @dollars
use goods
n = 2..9 ; number of {xs} @{xs}
p = 3..25 ; price of a {x1}
tell {A} [buys|orders] {n} {xs} [at|for] ${p} each
c = 2..15 ; value of the coupon
say [{he} uses a coupon for ${c} off the total|the store takes ${c} off the bill]
t = n * p - c ; cost of the {xs} ; amount paid
ask how much does {he} pay

scene times shuffle @dollars
use wares
a = 3..40 ; price of the {x1}
say a {x1} costs ${a}
ask how much does a {x1} cost
k = 2..8 ; multiple @times
say a {y1} costs {k*} as much as a {x1}
ask the {y1} costs how many times as much as the {x1}
b = a * k ; price of the {y1}
say a {y1} costs ${b}
ask how much does a {y1} cost
extra a {z1} costs ${other}

scene times shuffle @{xs}
use things
a = 2..30 ; number of {xs} {A} has
say {A} has {a} {xs}
ask how many {xs} does {A} have
k = 2..5 ; multiple @times
say {B} has {k*} as many {xs} as {A}
b = a * k ; number of {xs} {B} has
d = 2..15 ; difference
say [{C} has {d} fewer {xs} than {B}|{B} has {d} more {xs} than {C}]
c = b - d ; number of {xs} {C} has
say {C} has {c} {xs}
ask how many {xs} does {C} have
t = a + b + c ; number {A} and {B} have ; total number of {xs}
ask how many {xs} do {A}, {B} and {C} have {in_all}

scene times @{xs}
use things
a = 8..120:2 ; number of {xs} at first
tell {A} had {a} {xs}. {he} gave half of them to {B}
g = 2..20 ; number that went later
tell {then} {he} [lost|sold|used] {g} {xs}
t = a * 0.5 - g ; number left after giving half ; number of {xs} left
ask how many {xs} does {A} have left
"""

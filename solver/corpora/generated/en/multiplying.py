"""Equal groups, sharing, rates, times-as-many and remainders."""

SCENES = """
scene groups shuffle @{xs}
use things
use containers
n = 2..40 ; number of {boxes} @{boxes}
say {A} [has|bought|filled|packed] {n} {boxes} of {xs}
hide {A} [has|bought] some {boxes} of {xs}
ask how many {boxes} [does {he} have|are there|of {xs} does {A} have]
e = 2..48 ; number of {xs} in each {box}
say [{each} {box} [has|holds|contains] {e} {xs}|there are {e} {xs} in {each} {box}|{xs} come in {boxes} of
    {e}|one {box} holds {e} {xs}]
hide every {box} has the same number of {xs}
ask how many {xs} are [in each {box}|there in one {box}|there per {box}]
t = n * e ; total number of {xs}
say [{he} has {t} {xs} {in_all}|there are {t} {xs} {in_all}]
ask [how many {xs} does {A} have[ {in_all}|]|how many {xs} are there {in_all}|what is the total number of
    {xs}]
extra {he} also has {few} {boxes} of {ys}
extra [each {box} costs ${few}|{B} has {other} {ys}|each {box} weighs {few} ounces]

scene groups shuffle @{xs}
use holders
n = 2..35 ; number of {gs} @{gs}
say [there are|{A} counts|{A} sees] {n} {gs}
ask how many {gs} [are there|are needed|are used]
e = 2..40 ; number of {xs} per {g}
say [{each} {g} has {e} {xs}|there are {e} {xs} {prep} {each} {g}|{e} {xs} are {prep} each {g}]
hide the same number of {xs} are {prep} each {g}
ask how many {xs} are {prep} each {g}
t = n * e ; total number of {xs}
say there are {t} {xs} {in_all}
ask how many {xs} are there[ {in_all}|]
extra last year there were {other} {gs}

scene groups @{xs}
use things
use containers
n = 2..15 ; number of {boxes} @{boxes}
say {A} {bought} {n} {boxes} of {xs}
hide {A} bought some {boxes} of {xs}
ask how many {boxes} did {he} buy
e = 3..30 ; number of {xs} per {box}
say [each {box} [had|held|contained] {e} {xs}|there were {e} {xs} in each {box}]
ask how many {xs} were in each {box}
g = 2..50 ; number of {xs} that went
say {he} [gave {g} {xs} to {friend}|lost {g} {xs}|used {g} of the {xs}|gave away {g} {xs}]
hide {he} gave some {xs} away
ask how many {xs} did {he} give away
t = n * e - g ; number of {xs} bought ; number of {xs} left
say {he} has {t} {xs} left
ask how many {xs} [does {he} have left|does {he} still have|remain]
extra {he} also bought {other} {ys}

scene groups shuffle @{xs}
use things
use containers
n = 2..15 ; number of {boxes} @{boxes}
e = 3..30 ; number of {xs} per {box}
tell {A} has {n} {boxes} [of {e} {xs}|with {e} {xs} in each|of {xs} with {e} in each {box}]
g = 2..30 ; number of loose {xs}
say [{he} also has {g} [loose|extra|single] {xs}|{B} gives {him} {g} more {xs}|{he} finds another {g} {xs}]
t = n * e + g ; number of {xs} in {boxes} ; total number of {xs}
ask how many {xs} does {he} have {in_all}
extra {C} has {other} {xs}

scene groups @{xs}
use things
use containers
n = 2..12 ; number of {boxes} of {xs} @{boxes}
m = 2..12 ; number of {boxes} of {ys} @{boxes}
tell {A} [{bought}|has] {n} {boxes} of {xs} and {m} {boxes} of {ys}
e = 3..25 ; number of {xs} per {box}
say [each {box} of {xs} holds {e}|there are {e} {xs} per {box}|the {xs} come {e} to a {box}]
f = 3..25 ; number of {ys} per {box} @{ys}
say [each {box} of {ys} holds {f}|there are {f} {ys} per {box}]
p = n * e ; number of {xs}
ask how many {xs} does {he} have
q = m * f ; number of {ys} @{ys}
ask how many {ys} does {he} have
t = p + q ; total number of items @items
ask how many [{xs} and {ys}|items] does {he} have {in_all}
d = p - q ; difference
ask how many [more {xs} than {ys}|fewer {ys} than {xs}] does {he} have

scene groups @{xs}
use things
use containers
n = 3..15 ; number of {boxes} for {A} @{boxes}
m = 2..12 ; number of {boxes} for {B} @{boxes}
tell {A} {bought} {n} {boxes} of {xs} and {B} {bought} {m} {boxes}
e = 3..25 ; number of {xs} per {box}
say [each {box} [had|held] {e} {xs}|there were {e} {xs} in every {box}]
ask how many {xs} were in each {box}
s = n + m ; number of {boxes} @{boxes}
ask how many {boxes} was that {in_all}
t = s * e ; total number of {xs}
say the {boxes} held {t} {xs} {in_all}
ask how many {xs} [was that|were in the {boxes}] {in_all}
d = (n - m) * e ; difference in {boxes} @{boxes} ; difference in {xs}
ask how many more {xs} were in {A}'s {boxes} than in {B}'s

scene groups @{u}
with job,jobs,u,act = level,levels,points,complete / enemy,enemies,points,defeat / lawn,lawns,dollars,mow /
    car,cars,dollars,wash / room,rooms,hours,paint / problem,problems,minutes,solve /
    shirt,shirts,minutes,iron / chapter,chapters,minutes,read
n = 6..30 ; number of {jobs} @{jobs}
say {A} has {n} {jobs} to {act}
e = 2..15 ; {u} per {job}
say each {job} [means|counts for|amounts to] {e} {u}
m = 2..20 ; number of {jobs} skipped @{jobs}
say [{he} will {act} all but {m} of the {jobs}|{he} does not {act} {m} of the {jobs}]
t = (n - m) * e ; number of {jobs} done @{jobs} ; total number of {u}
ask how many {u} [is that|does that come to] for the {jobs} that {he} does {act}

scene groups shuffle @{xs}
with a1,as,b1,bs,xs = building,buildings,floor,floors,[windows|rooms] / bookcase,bookcases,shelf,shelves,books
    / crate,crates,box,boxes,[pens|cans|bulbs] / album,albums,page,pages,[photos|stamps] /
    field,fields,row,rows,[plants|trees] / school,schools,class,classes,students /
    truck,trucks,carton,cartons,bottles
n = 2..12 ; number of {as} @{as}
say there are {n} {as}
ask how many {as} are there
m = 2..15 ; number of {bs} per {a1} @{bs}
say {each} {a1} has {m} {bs}
e = 3..30 ; number of {xs} per {b1}
say {each} {b1} has {e} {xs}
ask how many {xs} does each {b1} have
s = n * m ; number of {bs} @{bs}
ask how many {bs} are there {in_all}
t = s * e ; total number of {xs}
say there are {t} {xs} {in_all}
ask how many {xs} are there {in_all}

scene groups @{part}
with ps,qs,part = [cows|dogs|horses|goats|cats],[hens|ducks|geese|parrots],legs /
    [cars|wagons],[bicycles|motorcycles],wheels
a = 2..30 ; number of {ps} @{ps}
b = 2..30 ; number of {qs} @{qs}
tell [{A} sees|there are|on a walk {A} counts] [{a} {ps} and {b} {qs}|{b} {qs} and {a} {ps}]
p = a * 4 ; number of {part} of the {ps}
ask how many {part} do the {ps} have
q = b * 2 ; number of {part} of the {qs}
ask how many {part} do the {qs} have
t = p + q ; total number of {part}
ask how many {part} are there {in_all}

scene groups @{xs}
use baked
n = 2..12 ; number of dozens @dozens
tell {A} [baked|bought|ordered] {n} dozen {xs}
g = 2..30 ; number eaten
say [{his} family ate {g} {xs}|{g} {xs} were eaten]
t = n * 12 - g ; number of {xs} at first ; number of {xs} left
ask how many {xs} are left

scene sharing shuffle @{xs}
use things
with who = {friends}
n = 2..15 ; number of {who} @{who}
e = 2..40 ; share
t := n * e ; number of {xs}
tell [{A} [has|bought|brought] {t} {xs}|there are {t} {xs} in a bag]
k := n ; number of {who} @{who}
say [{A} [shares|divides|splits] them {equally} among {k} {who}|the {xs} are [shared|divided] {equally} among
    {k} {who}|{k} {who} share the {xs} {equally}]
s = t / k ; number of {xs} for each
ask how many {xs} [does each of them get|will each one receive|does each person get]
extra {A} also has {other} {ys}

scene sharing @{xs}
use things
use containers
t = 6..240 ; number of {xs}
say {A} [has|collected|bought|wants to pack] {t} {xs}
hide {A} has some {xs}
ask how many {xs} does {he} have
e = 2..15 ; number of {xs} per {box}
say {he} [puts {e} {xs} in each {box}|packs them in {boxes} of {e}|can fit {e} {xs} in a {box}|sorts them into
    {boxes} with {e} in each]
hide {he} puts the same number in each {box}
ask how many {xs} [go|does {he} put] in each {box}
n = t / e ; number of {boxes} @{boxes}
say {he} [fills|uses|needs] {n} {boxes}
ask how many {boxes} [does {he} need|can {he} fill|will {he} use]
extra [{he} also has {other} {ys}|{B} has {other} {xs}|each {box} is {few} inches wide]

scene sharing @{xs}
use food
with who = {friends}
t = 6..150 ; number of {xs}
say {A} [had|brought|bought] {t} {xs} to hand out
hide {A} had some {xs} to hand out
ask how many {xs} did {he} hand out
n = 2..20 ; number of {who} @{who}
say {he} [shared|split|divided] them {equally} among {n} {who}
hide {he} shared them {equally} among some {who}
ask how many {who} [were there|got {xs}]
e = t / n ; number of {xs} for each
say each of the {who} [got|received] {e} {xs}
ask how many {xs} did each [of them get|person receive|one get]
extra {he} also had {other} {ys}

scene sharing @{xs}
use things
use containers
t = 12..150 ; number of {xs} at first
say {A} [had|bought|collected] {t} {xs}
hide {A} had some {xs}
ask how many {xs} did {he} have {at_first}
g = 2..40 ; number set aside
say {he} [kept {g} {xs} in a drawer|gave {g} to {friend}|sold {g} of them|lost {g} of them|set aside {g} {xs}]
n = 2..9 ; number of {boxes} @{boxes}
say {he} [put|packed|divided] the [rest|remaining {xs}|others] {equally} into {n} {boxes}
hide {he} put the rest {equally} into {boxes}
ask how many {boxes} did {he} [fill|use|need]
e = (t - g) / n ; number of {xs} to pack ; number of {xs} per {box}
say [each {box} had {e} {xs}|there were {e} {xs} in each {box}]
ask how many {xs} [went into|were in] each {box}
extra {B} had {other} {ys}

scene sharing @{xs}
with g,gs,xs,prep = bus,buses,students,on / team,teams,players,on / shelf,shelves,books,on /
    vase,vases,flowers,in / table,tables,guests,at / page,pages,photos,on / row,rows,chairs,in
a = 4..90 ; first number of {xs}
b = 3..70 ; second number of {xs}
tell [there are {a} {xs} and {b} more are added|{A} counts {a} {xs} in the morning and {b} more in the
    afternoon|there are {a} {xs} in one place and {b} in another]
e = 2..12 ; number of {xs} per {g}
say [each {g} can [take|have] {e} {xs}|{e} {xs} go {prep} each {g}]
ask how many {xs} go {prep} each {g}
n = (a + b) / e ; total number of {xs} ; number of {gs} @{gs}
say the {xs} are spread evenly over {n} {gs}
ask how many {gs} [are needed|will there be]

scene sharing @{xs}
use food
use containers
n = 2..12 ; number of {boxes} @{boxes}
e = 4..30 ; number of {xs} per {box}
tell {A} [has|buys|opens] {n} {boxes} [of {e} {xs}|with {e} {xs} in each]
k = 2..12 ; number of people @people
say {he} [shares|divides] the {xs} {equally} among {k} {friends}
s = n * e / k ; total number of {xs} ; number of {xs} for each
ask how many {xs} does each [person|one] get

scene sharing @{xs}
use things
t = 8..120 ; number of {xs}
n = 2..9 ; number of friends @people
tell [{A} and {n} friends share {t} {xs} {equally}|{A} shares {t} {xs} with {n} friends, so that all of them
    get the same]
s = t / (n + 1) ; number of people @people ; number of {xs} for each
ask how many {xs} does each person get

scene sharing @{xs}
use food
n = 3..30 ; number of guests @people
say {A} is [expecting|inviting] {n} guests
e = 2..8 ; number of {xs} per guest
say {he} wants to give each guest {e} {xs}
h = 3..60 ; number of {xs} at hand
say {he} [already has|has only] {h} {xs}
t = n * e - h ; number of {xs} needed ; number still needed
ask how many more {xs} does {he} [need|have to buy]
extra the party will last {few} hours

scene groups shuffle @{xs}
use activities
with p,ps = day,days / week,weeks / day,days / month,months
e = 2..45 ; number of {xs} per {p}
say {A} {does} {e} {xs} [a|each|every|per] {p}
hide {A} {does} the same number of {xs} every {p}
ask how many {xs} does {he} {do} [each|per|in one] {p}
n = 2..30 ; number of {ps} @{ps}
say {he} [keeps going|does so] for {n} {ps}
ask [how many {ps} will it take|how many {ps} does {he} need|how long will that take]
t = e * n ; total number of {xs}
say {he} [wants to|has to|plans to] {do} {t} {xs} {in_all}
ask how many {xs} does {he} {do} {in_all}
extra [{B} {does} {other} {xs} a {p}|{he} {does} {few} {ys} a {p}]

scene groups @{xs}
with who,verb,do,xs = a machine,makes,make,[bolts|shirts|toys] / a printer,prints,print,pages /
    {A},types,type,words / a factory,produces,produce,[chairs|phones] / a pump,moves,move,gallons / a
    robot,packs,pack,boxes / {A},peels,peel,potatoes / a hose,sprays,spray,liters
with p,ps = minute,minutes / hour,hours
e = 3..90 ; rate
tell {who} [{verb}|can {do}] {e} {xs} [per|every|in one|each] {p}
n = 2..25 ; time @{ps}
m := e * (n + 3) ; amount wanted
t = e * n ; number of {xs}
ask how many {xs} [is that|will there be] [in|after] {n} {ps}
w = m / e ; time needed @{ps}
ask how [many {ps}|long] [will|does] it take to {do} {m} {xs}

scene groups @{xs}
use activities
g = 40..400 ; goal
say {A} [has to|wants to] {do} {g} {xs}
a = 5..150 ; number done
say {he} already {did} {a} [of them|{xs}]
e = 2..20 ; number per day
say [from now on {he} will {do} {e} a day|{he} can {do} {e} {xs} each day]
ask how many {xs} must {he} {do} each day
n = (g - a) / e ; number of {xs} left ; number of days @days
say {he} has {n} days to {do} the rest
ask how many [more |]days will {he} need to finish

scene groups @{xs}
use activities
a = 2..30 ; first daily amount
n = 2..9 ; first number of days @days
b = 2..30 ; second daily amount
m = 2..9 ; second number of days @days
tell {A} {did} {a} {xs} [a|each|per] day for {n} days and then {b} {xs} a day for [the next |]{m} days
t = a * n + b * m ; number in the first period ; number in the second period ; total number of {xs}
ask how many {xs} did {he} {do} {in_all}

scene groups @{xs}
use activities
a = 2..40 ; daily amount
n = 2..9 ; number of weeks @weeks
tell {A} {does} {a} {xs} [every|each] day
w = a * 7 ; number of {xs} per week
ask how many {xs} does {he} {do} in a week
t = w * n ; total number of {xs}
ask how many {xs} [does|will] {he} {do} in {n} weeks

scene times shuffle @{xs}
use things
a = 2..60 ; number of {xs} {A} has
say {A} [has|owns] {a} {xs}
ask how many {xs} does {A} have
k = 2,2,2,3,3,4,5,6,7,8,9 ; multiple @times
say [{B} has {k*} as many {xs} as {A}|{B} has {k*} the number of {xs} that {A} has]
ask {B} has how many times as many {xs} as {A}
b = a * k ; number of {xs} {B} has
say {B} has {b} {xs}
ask how many {xs} does {B} have
extra [{C} has {other} {xs}|{A} has {other} {ys}]

scene times shuffle @{xs}
use activities
a = 2..60 ; number of {xs} for {A}
say {A} {did} {a} {xs}
ask how many {xs} did {A} {do}
k = 2,2,2,3,3,4,5,6,7,8 ; multiple @times
say {B} {did} {k*} as many {xs} as {A}[ did|]
b = a * k ; number of {xs} for {B}
say {B} {did} {b} {xs}
ask how many {xs} did {B} {do}
t = a + b ; total number of {xs}
ask how many {xs} did [they|{A} and {B}] {do} [{in_all}|together]
d = b - a ; difference
ask how many [more {xs} did {B} {do} than {A}|fewer {xs} did {A} {do} than {B}]
extra {C} {did} {other} {xs}

scene times shuffle @{xs}
use kinds
a = 3..60 ; number of {xs}
say there are {a} {xs} {place}
ask how many {xs} are there
k = 2,2,3,3,4,5,6 ; multiple @times
d = 2..20 ; extra amount
tell the number of {ys} {place} is {d} more than {k*} the number of {xs}
b = a * k + d ; multiple of the {xs} ; number of {ys}
say there are {b} {ys}
ask how many {ys} are there
t = a + b ; number of {kind}
ask how many {kind} are there {in_all}

scene times shuffle @{xs}
use activities
a = 3..60 ; number of {xs} for {A}
say {A} {did} {a} {xs}
ask how many {xs} did {A} {do}
k = 2,2,3,3,4,5 ; multiple @times
d = 2..20 ; shortfall
tell {B} {did} {d} [fewer|less] than {k*} as many {xs} as {A}
b = a * k - d ; multiple of {A}'s amount ; number of {xs} for {B}
say {B} {did} {b} {xs}
ask how many {xs} did {B} {do}

scene times shuffle @{xs}
use things
a = 4..90 ; number of {xs} {A} has
say {A} has {a} {xs}
ask how many {xs} does {A} have
f = 1/2,1/2,1/2,1/3,1/4 ; fraction @
say {B} has {f/} as many {xs} as {A}
b = a * f ; number of {xs} {B} has
ask how many {xs} does {B} have
d = 2..20 ; difference
say [{C} has {d} more {xs} than {B}|{B} has {d} fewer {xs} than {C}]
c = b + d ; number of {xs} {C} has
say {C} has {c} {xs}
ask how many {xs} does {C} have
t = a + b ; number {A} and {B} have
ask how many {xs} do {A} and {B} have together

scene times shuffle @{u}
with p,q,is,tail,adj,u = the bush,the tree,is,tall,tall,feet / the puppy,the dog,weighs,,heavy,pounds /
    {A},{his} [aunt|uncle|teacher],is,old,old,years / the string,the rope,is,long,long,[inches|meters] / the
    creek,the river,is,wide,wide,yards / the shed,the tower,is,high,high,meters
a = 3..15 ; measure of {p}
say {p} {is} {a} {u} {tail}
ask how {adj} is {p}
k = 2..7 ; multiple @times
say {q} is {k*} as {adj} as {p}
ask how many times as {adj} as {p} is {q}
b = a * k ; measure of {q}
say {q} {is} {b} {u} {tail}
ask how {adj} is {q}

scene times @{xs}
use activities
use periods
a = 2..40 ; number of {xs} {first}
k = 2..9 ; multiple @times
b := a * k ; number of {xs} {second}
tell {A} {did} {b} {xs} {second}. [That is|This was] {k*} as many as {he} {did} {first}
c = b / k ; number of {xs} {first}
ask how many {xs} did {he} {do} {first}
t = b + c ; total number of {xs}
ask how many {xs} did {he} {do} {in_all}

scene remainders shuffle @{xs}
with g,gs,xs,intro = bus,buses,students,are going on a field trip / van,vans,[people|players],need a ride /
    table,tables,guests,are coming to dinner / boat,boats,tourists,want to cross the lake /
    tent,tents,campers,are staying overnight / box,boxes,[books|plates|jars],must be packed /
    page,pages,photos,are to go in an album / tray,trays,cups,have to be carried / truck,trucks,crates,must be
    delivered / shelf,shelves,[books|cans],need to be put away
t = 14..400 ; number of {xs}
say {t} {xs} {intro}
e = 4..45 ; capacity of a {g}
say [each|one|a] {g} [holds|can hold|has room for|can take at most|fits] {e} {xs}
need t % e
need t > e
n = ceil(t / e) ; exact number of {gs} @ ; number of {gs} needed @{gs}
ask [how many {gs} are needed[ for all of them|]|what is the [least|smallest|minimum] number of {gs}
    needed|how many {gs} will it take to hold all the {xs}|at least how many {gs} are required]
extra there are {few} days left to get ready

scene remainders @{xs}
use things
use containers
t = 11..300 ; number of {xs}
say {A} [has|collected|is packing] {t} {xs}
e = 3..24 ; number of {xs} per {box}
say [{he} puts {e} {xs} in each {box}|each {box} holds {e} {xs}|{he} packs them in {boxes} of {e}]
need t % e
need t > e
q = t / e ; exact number of {boxes} @
f = floor(q) ; number of full {boxes} @{boxes}
ask how many [full {boxes} can {he} make|{boxes} can {he} fill completely|{boxes} will be full|complete
    {boxes} will there be]
r = t % e ; number of {xs} left over
ask how many {xs} [are left over|will be left over after {he} fills as many {boxes} as possible|will be in the
    last, partly filled {box}]
c = ceil(q) ; number of {boxes} needed @{boxes}
ask how many {boxes} does {he} need [to pack all the {xs}|so that no {x1} is left out]
extra {he} also has {other} {ys}

scene remainders @{xs}
use things
t = 11..200 ; number of {xs}
n = 3..12 ; number of people @people
tell {A} [shares|divides] {t} {xs} {equally} among {n} {friends}[, giving each as many as possible| and keeps
    the leftovers]
need t % n
need t > n
f = floor(t / n) ; exact share @ ; number of {xs} for each
ask how many {xs} does each of them get
r = t % n ; number of {xs} left over
ask how many {xs} [are left over|remain|cannot be shared]
pair f r ; how many {xs} does each get, and how many are left over

scene remainders shuffle @dollars
use goods
t = 10..150 ; budget
say {A} has ${t}[ to spend|]
p = 2..15:0.5 ; price of a {x1}
say [{xs} cost ${p} each|each {x1} costs ${p}]
need t % p
need t > p
f = floor(t / p) ; exact number of {xs} @ ; number of {xs} @{xs}
ask [how many {xs} can {he} [buy|afford]|what is the [greatest|largest|maximum] number of {xs} {he} can buy]
r = t % p ; money left
ask how much money is left after {he} buys as many {xs} as possible
extra {ys} cost ${few} each

scene remainders @{xs}
use food
use containers
n = 5..40 ; number of guests @people
k = 2..5 ; number per guest
tell {A} needs {k} {xs} for each of {n} {friends}
e = 6..24 ; number per {box}
say [{xs} are sold in {boxes} of {e}|a {box} contains {e} {xs}]
need n * k % e
c = ceil(n * k / e) ; number of {xs} needed ; exact number of {boxes} @ ; number of {boxes} to buy @{boxes}
ask how many {boxes} [must|should] {he} buy

scene remainders @people
a = 20..200 ; number of students
b = 3..20 ; number of adults
tell {a} [students|children] and {b} [teachers|adults|parents] are going to the [zoo|museum|theater|science
    fair]
e = 8..50 ; number of seats
say each bus [seats|can carry|holds] {e} people
need (a + b) % e
c = ceil((a + b) / e) ; number of people ; exact number of buses @ ; number of buses @buses
ask how many buses [are needed|do they need|must be ordered]

scene remainders @{u}
use lengths
t = 20..200 ; whole length
e = 3..15 ; length of a piece
tell {A} cuts a [rope|ribbon|wire|board] {t} {u} long into pieces that are {e} {u} long
need t % e
f = floor(t / e) ; exact number of pieces @ ; number of whole pieces @pieces
ask how many [whole|complete|full] pieces [can {he} cut|does {he} get]
r = t % e ; length left over
ask how long is the leftover piece
"""

"""Units, motion, work, geometry, divisibility and temperatures."""

SCENES = """
scene conversion @{small}
with big,small,lead,tail = feet,inches,a [board|rope|table] is,long / years,months,{A} lived abroad for,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 12 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = yards,feet,a [hallway|garden|hose] is,long
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 3 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = meters,centimeters,a [ribbon|pole|carpet] is,long
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 100 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = kilometers,meters,{A} [walked|cycled|ran], / kilograms,grams,a [parcel|pumpkin|sack
    of rice] weighs, / liters,milliliters,a [jug|pot|bucket] holds,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 1000 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = pounds,ounces,a [puppy|melon|package] weighs,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 16 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = gallons,quarts,a [tank|cooler] holds,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 4 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = hours,minutes,a [trip|concert|flight] lasts, / minutes,seconds,a [song|race|video]
    lasts,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 60 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = days,hours,a [voyage|storm] lasted,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 24 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = weeks,days,[a vacation|a summer camp] lasts,
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 7 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @{small}
with big,small,lead,tail = centimeters,millimeters,a [nail|leaf|beetle] is,long
a = 2..15 ; amount in {big} @{big}
say {lead} {a} {big} {tail}
ask [how many {big} is that|what is that in {big}]
b = a * 10 ; amount in {small}
say {lead} {b} {small} {tail}
ask [how many {small} is that|what is that in {small}]

scene conversion @milliliters
a = 2..9 ; amount in liters @liters
e = 100,125,200,250,500 ; size of a glass
tell {A} has {a} liters of [juice|milk|lemonade]. A glass holds {e} milliliters
t = a * 1000 ; amount in milliliters
n = t / e ; number of glasses @glasses
ask how many glasses can {he} fill
r = t - e ; amount left
ask how many milliliters are left after {he} pours one glass

scene conversion decimal @minutes
e = 15..90:5 ; minutes per day
n = 2..20 ; number of days @days
tell {A} [practices the piano|reads|exercises|studies] for {e} minutes a day for {n} days
t = e * n ; total minutes
ask how many minutes is that {in_all}
h = t / 60 ; total hours @hours
ask how many hours is that {in_all}

scene conversion @inches
a = 2..12 ; length in feet @feet
b = 3..30 ; length cut off
tell {A} cuts {b} inches from a [board|ribbon|pipe] that is {a} feet long
t = a * 12 - b ; length in inches ; length left
ask how many inches are left

scene motion decimal @{u}
use journeys
with who = a car / a train / a bus / a truck / {A} / a ferry / a motorcycle
v = 20..110:5 ; speed @{speed}
say {who} [travels at|moves at a steady|averages] {v} {speed}
hide {who} travels at a constant speed
ask what is the [average |]speed[ in {speed}|]
h = 2,3,4,5,6,7,8,9,1.5,2.5,3.5 ; time @hours
say the [trip|journey] [takes|lasts] {h} hours
ask how [long|many hours] does the trip take
d = v * h ; distance
say [the distance covered is {d} {u}|the route is {d} {u} long]
ask [how [far|many {u}] does {who} [go|travel]|what is the distance traveled]
extra there are {few} towns along the way

scene motion decimal @{u}
use journeys
with who,did = a car,traveled / a train,covered / {A},drove / a bus,went
h = 2..9 ; time @hours
k = 25..95
d := h * k ; distance
tell {who} {did} {d} {u} in {h} hours
m = 2..12 ; new time @hours
j = 2..12
e := j * k ; new distance
v = d / h ; speed @{speed}
ask what was the average speed
t = v * m ; new distance
ask at the same speed, how far would {who} go in {m} hours
w = e / v ; new time @hours
ask at that speed, how long would it take to go {e} {u}

scene motion decimal @{u}
use journeys
a = 30..90:5 ; first speed @{speed}
h = 2..6 ; first time @hours
b = 30..90:5 ; second speed @{speed}
g = 2..6 ; second time @hours
tell {A} drove [for {h} hours at {a} {speed} and then for {g} hours at {b} {speed}|at {a} {speed} for {h}
    hours and at {b} {speed} for {g} hours]
d = a * h + b * g ; first distance ; second distance ; total distance
ask how far did {he} drive {in_all}
v = d / (h + g) ; total time @hours ; average speed @{speed}
ask what was {his} average speed for the whole trip

scene motion decimal @{u}
use journeys
a = 30..90:5 ; speed on the way out @{speed}
h = 2..8 ; time on the way out @hours
tell {A} drove to [the coast|a wedding|the city] in {h} hours at {a} {speed}
b = 30..90:5 ; speed on the way back @{speed}
say {he} drove back at {b} {speed}
ask what was {his} speed on the way back
g = a * h / b ; distance ; time on the way back @hours
say the return trip took {g} hours
ask how long did the return trip take

scene motion @{u}
use journeys
with who = cars / trains / buses / trucks
tell two {who} [leave different towns at the same time and head toward each other|start toward each other at
    the same time]
a = 25..90 ; speed of the first @{speed}
say one [travels at|goes] {a} {speed}
b = 25..90:5 ; speed of the second @{speed}
say the other [travels at|goes] {b} {speed}
ask [how fast does the other one go|what is the speed of the other one]
h = 2..8 ; time until they meet @hours
say they meet after {h} hours
ask [after how many hours do they meet|how long will it take them to meet]
d = (a + b) * h ; combined speed @{speed} ; distance between them
say they start {d} {u} apart
ask how far apart were they at the start

scene motion @{u}
use journeys
with who = cars / trains / cyclists / boats
a = 10..70 ; speed of the first @{speed}
b = 10..70:5 ; speed of the second @{speed}
tell two {who} leave the same place at the same time in opposite directions, [at {a} {speed} and {b}
    {speed}|one at {a} {speed} and the other at {b} {speed}]
h = 2..8 ; time @hours
j = 2..8
e := (a + b) * j ; distance apart
s = a + b ; combined speed @{speed}
d = s * h ; distance apart
ask how far apart are they after {h} hours
w = e / s ; time @hours
ask [after|in] how many hours will they be {e} {u} apart

scene motion decimal @{u}
use journeys
a = 10..60:5 ; speed of {A} @{speed}
h = 2..5 ; head start @hours
b = 15..90:5 ; speed of {B} @{speed}
tell {A} [leaves town|sets off] at {a} {speed}. {h} hours later, {B} [follows on the same road|leaves from the
    same place along the same route] at {b} {speed}
t = a * h / (b - a) ; lead of {A} ; difference in speed @{speed} ; time to catch up @hours
ask how [long|many hours] will it take {B} to [catch up|overtake {A}]
d = t * b ; distance from the start
ask how far from the start will {B} catch up

scene motion @meters
a = 50..200:10 ; speed of {A} @meters per minute
b = 60..300:10 ; speed of {B} @meters per minute
d = 100..900:50 ; lead
tell {A} is {d} meters ahead of {B} and moves at {a} meters per minute. {B} follows at {b} meters per minute
t = d / (b - a) ; difference in speed @meters per minute ; time to catch up @minutes
ask how many minutes does {B} need to catch up

scene work decimal @{u}
with job = [paint a room|mow the lawn|clean the house|build a fence|wash the windows|sort the mail]
with u = hours / days / minutes
a = 2..40 ; time for {A}
b = 2..60 ; time for {B}
tell {A} can {job} in {a} {u}[, and {B} can do it in {b} {u}|. {B} needs {b} {u} for the same job]
t = 1 / (1 / a + 1 / b) ; rate of {A} @ ; rate of {B} @ ; combined rate @ ; time together
ask how [long|many {u}] will it take [them working together|if they work together]

scene work decimal @hours
a = 2..20 ; time for the first pipe
b = 3..30 ; time for the second pipe
tell one [pipe|hose|pump] can fill a [tank|pool] in {a} hours and another can fill it in {b} hours
t = 1 / (1 / a + 1 / b) ; first rate @ ; second rate @ ; combined rate @ ; time together
ask how long will it take to fill it using both

scene work decimal @hours
a = 2..20 ; time to fill
b = 3..30 ; time to drain
tell a pipe fills a [tank|pool|tub] in {a} hours, and a drain empties it in {b} hours
t = 1 / (1 / a - 1 / b) ; filling rate @ ; draining rate @ ; net rate @ ; time to fill
ask how long will it take to fill with both open

scene work decimal @hours
a = 2..20 ; time together
b = 3..30 ; time for {A}
tell together, {A} and {B} can [paint a fence|finish a job|weed the garden] in {a} hours. Alone, {A} takes {b}
    hours
t = 1 / (1 / a - 1 / b) ; combined rate @ ; rate of {A} @ ; rate of {B} @ ; time for {B}
ask how long would {B} take alone

scene geometry shuffle @{u}
use lengths
with what = rectangle / rectangular [garden|field|rug|poster|room|pool|playground|patio|banner]
l = 5..60 ; length
say [the length of the {what} is {l} {u}|the {what} is {l} {u} long]
ask [what is the length of the {what}|how long is the {what}]
w = 2..40 ; width
need w < l
say [the width of the {what} is {w} {u}|the {what} is {w} {u} wide]
ask [what is the width of the {what}|how wide is the {what}]
a = l * w ; area @square {u}
say the area of the {what} is {a} square {u}
ask what is [the area of the {what}|its area]
p = (l + w) * 2 ; length plus width ; perimeter
say the perimeter of the {what} is {p} {u}
ask what is [the perimeter of the {what}|its perimeter|the distance around it]

scene geometry @{u}
with u,one = meters,meter / feet,foot / yards,yard
with what,cover,edge = garden,grass,fence / room,carpet,baseboard / patio,tile,edging / field,turf,fencing
l = 5..50 ; length
w = 3..30 ; width
need w < l
tell {A}'s rectangular {what} [is {l} {u} long and {w} {u} wide|measures {l} {u} by {w} {u}]
c = 2..15 ; unit price @dollars
a = l * w ; area @square {u}
ask how many square {u} of {cover} are needed to cover it
p = (l + w) * 2 ; length plus width ; perimeter
ask how many {u} of {edge} are needed to go [all the way |]around it
x = a * c ; cost of the {cover} @dollars
ask how much will it cost to cover it with {cover} at ${c} per square {one}
y = p * c ; cost of the {edge} @dollars
ask how much will it cost to put {edge} around it at ${c} per {one}

scene geometry @{u}
use lengths
with what = square / square [tile|garden|tablecloth|sandbox|frame|park]
s = 2..40 ; side
say [each side of a {what} is {s} {u} long|a {what} has a side length of {s} {u}]
ask [how long is each side|what is the length of one side]
p = s * 4 ; perimeter
say a {what} has a perimeter of {p} {u}
ask what is [its perimeter|the distance around it]
a = s * s ; area @square {u}
ask what is [its area|the area of the {what}]

scene geometry decimal @{u}
use lengths
with what = triangle / triangular [sail|flag|garden|sign]
b = 3..40 ; base
say the base of a {what} is {b} {u}
ask [what is the base|how long is its base]
h = 2..30 ; height
say the height of the {what} is {h} {u}
ask what is [the|its] height
a = b * h / 2 ; base times height @square {u} ; area @square {u}
say the area of the {what} is {a} square {u}
ask what is [its area|the area of the {what}]

scene geometry @{u}
use lengths
a = 5..30 ; first side
b = 5..30 ; second side
tell two sides of a triangle [are|measure] {a} {u} and {b} {u}
c = 5..30 ; third side
need c < a + b
need a < b + c
need b < a + c
say the third side is {c} {u}
ask how long is the third side
p = a + b + c ; sum of the known sides ; perimeter
say the perimeter is {p} {u}
ask what is the perimeter

scene geometry decimal @{u}
use lengths
a = 3..20 ; first base
b = 5..35 ; second base
h = 2..18 ; height
tell a trapezoid has [bases|parallel sides] of {a} {u} and {b} {u} and a height of {h} {u}
s = (a + b) * h / 2 ; sum of the bases ; sum times height @square {u} ; area @square {u}
ask what is [its|the] area

scene geometry decimal @{u}
use lengths
with what = circle / circular [pond|rug|garden|table|fountain]
r = 2..25 ; radius
say [the radius of a {what} is {r} {u}|a {what} has a radius of {r} {u}][. Use 3.14 for pi||]
ask what is the radius
c = 2 * 3.14 * r ; double of pi @ ; circumference
say the circumference of a {what} is {c} {u}
ask what is [its circumference|the distance around it]
a = 3.14 * r ** 2 ; square of the radius @square {u} ; area @square {u}
ask what is [its|the] area

scene geometry decimal @{u}
use lengths
with what = circle / round [mirror|pool|window|trampoline] / wheel
d = 4..50:2 ; diameter
tell a {what} [has a diameter of {d} {u}|is {d} {u} across][. Use 3.14 for pi||]
c = 3.14 * d ; circumference
ask what is [its|the] circumference
a = 3.14 * (d / 2) ** 2 ; radius ; square of the radius @square {u} ; area @square {u}
ask what is [its|the] area

scene geometry @{u}
use lengths
with what = box / rectangular prism / tank / crate / storage bin / rectangular container
l = 4..30 ; length
w = 2..20 ; width
tell a {what} [is {l} {u} long and {w} {u} wide|has a length of {l} {u} and a width of {w} {u}]
h = 2..15 ; height
say [it is {h} {u} [high|tall|deep]|its height is {h} {u}]
ask [what is its height|how tall is it]
v = l * w * h ; area of the base @square {u} ; volume @cubic {u}
say its volume is {v} cubic {u}
ask [what is [its|the] volume|how many cubic {u} does it hold]

scene geometry @{u}
use lengths
s = 2..15 ; edge
tell [each edge of a cube is {s} {u} long|a cube has a side length of {s} {u}]
v = s ** 3 ; volume @cubic {u}
ask what is [its|the] volume
a = s * s * 6 ; area of a face @square {u} ; surface area @square {u}
ask what is [its|the] surface area

scene geometry decimal @{u}
use lengths
r = 2..12 ; radius
h = 3..25 ; height
tell a [cylinder|cylindrical tank|round barrel] has a radius of {r} {u} and a height of {h} {u}
v = 3.14 * r ** 2 * h ; square of the radius @square {u} ; area of the base @square {u} ; volume @cubic {u}
ask what is [its|the] volume

scene angles @degrees
a = 20..100 ; first angle
b = 20..90 ; second angle
tell [two angles of a triangle [measure|are] {a} degrees and {b} degrees|in a triangle, one angle is {a}
    degrees and another is {b} degrees]
c = 180 - a - b ; sum of the other angles ; third angle
ask what is the [measure of the |]third angle

scene angles @degrees
a = 5..85 ; known angle
tell an angle [measures|is] {a} degrees
c = 90 - a ; complement
ask what is [its complement|the measure of its complementary angle]
s = 180 - a ; supplement
ask what is [its supplement|the measure of its supplementary angle]

scene angles @degrees
a = 20..140:2 ; vertex angle
tell the vertex angle of an isosceles triangle is {a} degrees
c = (180 - a) / 2 ; sum of the base angles ; base angle
ask what is the measure of each base angle

scene angles @degrees
a = 60..120 ; first angle
b = 60..120 ; second angle
c = 60..120 ; third angle
tell three angles of a quadrilateral are {a}, {b} and {c} degrees
d = 360 - (a + b + c) ; sum of the first pair ; sum of the known angles ; fourth angle
ask what is the fourth angle

scene divisibility @{boxes}
use things
use containers
k = 2..16
i = 2..9
j = 2..9
need i != j
a := k * i ; number of {xs} @{xs}
b := k * j ; number of {ys} @{ys}
tell {A} has {a} {xs} and {b} {ys}. {he} wants to [make identical {boxes} with nothing left over|put them all
    into {boxes} so that every {box} has the same contents]
g = gcd(a, b) ; greatest number of {boxes}
ask what is the [greatest|largest] number of {boxes} {he} can make
e = a / g ; number of {xs} per {box} @{xs}
ask if {he} makes as many {boxes} as possible, how many {xs} go in each

scene divisibility @{u}
use lengths
k = 2..16
i = 2..9
j = 2..9
need i != j
a := k * i ; first length
b := k * j ; second length
tell two [ribbons|ropes|boards|wires] are {a} {u} and {b} {u} long. {A} cuts them into pieces of equal length
    with none left over
g = gcd(a, b) ; greatest length
ask what is the [greatest|longest] possible length of a piece

scene divisibility @{u}
with p,q,u,both = one bus leaves the station,another leaves,minutes,leave together / a red light flashes,a
    green light flashes,seconds,flash together / {A} goes swimming,{B} goes,days,go on the same day / one bell
    rings,another rings,minutes,ring together / {A} visits the library,{B} visits it,days,visit on the same
    day
a = 3..20 ; first interval
b = 4..30 ; second interval
tell {p} every {a} {u} and {q} every {b} {u}. Right now they {both}
m = lcm(a, b) ; time until they coincide
ask [in|after] how many {u} will they {both} again

scene divisibility @{xs}
with xs,ys = hot dogs,buns / cups,plates / pencils,erasers / cards,envelopes / nuts,bolts
a = 4..16 ; number of {xs} per pack
b = 6..24 ; number of {ys} per pack
tell {xs} come in packs of {a} and {ys} come in packs of {b}. {A} wants the same number of each
m = lcm(a, b) ; least number of each
ask what is the [least|smallest] number of {xs} {he} can buy
n = m / a ; number of packs of {xs} @packs
ask what is the [least|smallest] number of packs of {xs} {he} must buy

scene spacing @{u}
with xs = posts / trees / lamps / flags
with u = meters / feet / yards
e = 2..12 ; gap
tell {xs} [stand|are placed] every {e} {u} along one side of a straight [road|path], [with one at each
    end|including both ends]
d = 20..300:2 ; length
say the row is {d} {u} long
ask how long is the row
n = d / e + 1 ; number of gaps @gaps ; number of {xs} @{xs}
say there are {n} {xs}
ask how many {xs} are [there|needed]

scene spacing @meters
with xs = posts / trees / lamps / benches
e = 2..15 ; gap
d = 20..400:2 ; distance around
tell a path around a [pond|lake|park] is {d} meters long. {xs} are placed along the loop every {e} meters
n = d / e ; number of {xs} @{xs}
ask how many {xs} are there

scene spacing @minutes
n = 3..12 ; number of pieces @pieces
e = 2..9 ; time per cut
tell {A} saws a [log|board|pipe] into {n} pieces. Each cut takes {e} minutes
t = (n - 1) * e ; number of cuts @cuts ; total time
ask how long does the job take

scene temperature @degrees
a = 10..85 ; first temperature
say [in the morning|at sunrise] the temperature was {a} degrees
ask what was the temperature in the morning
b = 2..25 ; rise
say by noon it had [risen|gone up] {b} degrees
c = 2..30 ; fall
say by [evening|midnight] it had [fallen|dropped] {c} degrees from the noon temperature
t = a + b - c ; temperature at noon ; final temperature
say it was then {t} degrees
ask what was the temperature then

scene temperature @degrees
a = 2..25 ; degrees below zero
b = 2..40 ; degrees above zero
tell the temperature was {a} degrees below zero at night and {b} degrees above zero [at noon|the next day]
t = a + b ; rise in temperature
ask [how many degrees did it rise|what is the difference between the temperatures]

scene temperature @degrees
a = 30..95 ; first temperature
e = 2..6 ; drop per hour
h = 2..9 ; time @hours
tell the temperature is {a} degrees and [falls|drops] {e} degrees every hour
t = a - e * h ; total drop ; final temperature
ask what will the temperature be after {h} hours
"""

"""Problems that a pupil would solve with an equation or a system."""

SCENES = """
scene number_sentences @
x ~ 2..40 ; number
ask what is the number
a = 2..9
b = 2..40
t := a * x + b
equation a * x + b == t ; multiple of the number ; multiple with the addition
say [{b} more than {a*} a number is {t}|{a*} a number[ plus|, increased by] {b} [is|equals] {t}|the sum of
    {a*} a number and {b} is {t}|when a number is multiplied by {a} and {b} is added, the result is {t}|{A}
    thinks of a number, multiplies it by {a} and adds {b}. {he} gets {t}|if {b} is added to the product of {a}
    and a number, the result is {t}]

scene number_sentences @
x ~ 2..40 ; number
ask what is the number
a = 2..9
b = 2..40
t := a * x - b
equation a * x - b == t ; multiple of the number ; multiple after the subtraction
say [{b} less than {a*} a number is {t}|{a*} a number[ minus|, decreased by] {b} [is|equals] {t}|when {b} is
    subtracted from {a*} a number, the result is {t}|{A} multiplies a number by {a}, subtracts {b} and gets
    {t}|{a*} a number exceeds {b} by {t}]

scene number_sentences @
x ~ 2..90 ; number
ask what is the number
b = 2..60
t := x + b
equation x + b == t ; sum
say [the sum of a number and {b} is {t}|a number [increased by|plus] {b} is {t}|{b} more than a number is {t}]

scene number_sentences @
x ~ 5..120 ; number
ask what is the number
b = 2..60
t := x - b
equation x - b == t ; difference
say [a number [decreased by|minus] {b} is {t}|{b} less than a number is {t}|taking {b} from a number leaves
    {t}]

scene number_sentences @
x ~ 2..30 ; number
ask what is the number
a = 2..9
b = 20..150
t := b - a * x
equation b - a * x == t ; multiple of the number ; difference
say [{b} [minus|decreased by] {a*} a number is {t}|when {a*} a number is subtracted from {b}, the result is
    {t}]

scene number_sentences @
x ~ 2..40 ; number
ask what is the number
a = 2..9
b = 2..20
t := a * (x + b)
equation a * (x + b) == t ; sum ; multiple of the sum
say [{a*} the sum of a number and {b} is {t}|{A} adds {b} to a number and multiplies the result by {a}. The
    answer is {t}]

scene number_sentences @
x ~ 5..40 ; number
ask what is the number
a = 2..9
b = 2..20
t := a * (x - b)
equation a * (x - b) == t ; difference ; multiple of the difference
say [{a*} the difference of a number and {b} is {t}|{A} subtracts {b} from a number, then multiplies by {a}
    and gets {t}]

scene number_sentences @
a = 2..9
k = 2..20
x ~ a * k ; number
ask what is the number
b = 2..30
t := k + b
equation x / a + b == t ; quotient ; quotient with the addition
say [{b} more than the quotient of a number and {a} is {t}|a number is divided by {a} and then {b} is added.
    The result is {t}]

scene number_sentences @
x ~ 2..30 ; number
ask what is the number
a = 3..9
c = 2..8
b = 2..40
d := (a - c) * x - b
equation a * x - b == c * x + d ; first multiple ; left side ; second multiple ; right side
say [{b} less than {a*} a number is [equal to|the same as] {d} more than {c*} the number|{a*} a number minus
    {b} equals {c*} the number plus {d}]

scene number_sentences @
x ~ 2..40 ; number
ask what is the number
a = 2..9
b := (a - 1) * x
equation a * x == x + b ; multiple of the number ; number with the addition
say [{a*} a number is {b} more than the number|multiplying a number by {a} gives the same result as adding {b}
    to it]

scene number_sentences @numbers
x ~ 12..240:12 ; number @
ask what is the number
f = 1/2,2/3,3/4,1/3,5/6 ; first fraction @
g = 1/3,1/4,1/6,1/5 ; second fraction @
b := (f - g) * x ; difference
equation f * x == g * x + b ; first part @ ; second part @ ; second part with the difference @
say {f/} of a number is {b} more than {g/} of the number

scene number_sentences @
x ~ 2..50 ; number
ask what is the number
a = 2..9
t := x + a * x
equation x + a * x == t ; multiple of the number ; sum
say [the sum of a number and {a*} the number is {t}|a number added to {a*} itself is {t}]

scene consecutive @
x ~ 3..150 ; smallest integer
ask what is the [smallest|first|least] of them
t := 3 * x + 3
equation x + (x + 1) + (x + 2) == t ; middle integer ; sum of the first pair ; largest integer ; sum
say [the sum of three consecutive [integers|numbers|whole numbers] is {t}|three consecutive [integers|numbers]
    add up to {t}]
m = x + 1 ; middle integer
ask what is the [middle|second] one
l = x + 2 ; largest integer
ask what is the [largest|greatest] of them
pair x m l ; what are the [numbers|three integers]

scene consecutive @
x ~ 3..200 ; smaller number
ask what is the smaller number
t := 2 * x + 1
equation x + (x + 1) == t ; larger number ; sum
say [the sum of two consecutive [integers|numbers] is {t}|the page numbers on two facing pages add up to {t}]
l = x + 1 ; larger number
ask what is the larger number
pair x l ; what are the [two |]numbers

scene consecutive @
x ~ 4..120:2 ; smallest integer
ask what is the [smallest|first] of them
t := 3 * x + 6
equation x + (x + 2) + (x + 4) == t ; middle integer ; sum of the first pair ; largest integer ; sum
say [the sum of three consecutive even [integers|numbers] is {t}|three consecutive even numbers add up to {t}]
m = x + 2 ; middle integer
l = x + 4 ; largest integer
ask what is the [largest|greatest] of them
pair x m l ; what are the numbers

scene consecutive @
x ~ 3..121:2 ; smallest integer
ask what is the [smallest|first] of them
t := 3 * x + 6
equation x + (x + 2) + (x + 4) == t ; middle integer ; sum of the first pair ; largest integer ; sum
say [the sum of three consecutive odd [integers|numbers] is {t}|three consecutive odd integers total {t}]
m = x + 2 ; middle integer
ask what is the middle one
l = x + 4 ; largest integer
ask what is the [largest|greatest] of them
pair x m l ; what are the numbers

scene consecutive @
x ~ 3..121:2 ; smaller number
ask what is the smaller number
t := 2 * x + 2
equation x + (x + 2) == t ; larger number ; sum
say the sum of two consecutive odd [integers|numbers] is {t}
l = x + 2 ; larger number
ask what is the larger number
pair x l ; what are the numbers

scene sums shuffle @
x ~ 10..120 ; larger number
ask what is the [larger|greater] number
y ~ 2..80 ; smaller number
ask what is the smaller number
s := x + y
d := x - y
equation x + y == s ; sum
say [the sum of two numbers is {s}|two numbers add up to {s}]
equation x - y == d ; difference
say [the difference of the two numbers is {d}|the two numbers differ by {d}]
p = x * y ; product
ask what is the product of the numbers
pair x y ; what are the [two |]numbers

scene sums shuffle @
y ~ 2..50 ; smaller number
ask what is the smaller number
k = 2..6
d = 2..20
x ~ k * y + d ; larger number
ask what is the larger number
s := x + y
equation x + y == s ; sum
say the sum of two numbers is {s}
equation x == k * y + d ; multiple of the smaller number ; multiple with the addition
say [one number is {d} more than {k*} the other|the larger number is {d} more than {k*} the smaller]
pair y x ; what are the [two |]numbers

scene sums shuffle @{xs}
use things
x ~ 8..120 ; number of {xs} {A} has
ask how many {xs} does {A} have
y ~ 3..90 ; number of {xs} {B} has
ask how many {xs} does {B} have
s := x + y ; total
d := x - y ; difference
equation x + y == s ; total number of {xs}
say [{A} and {B} have {s} {xs} {in_all}|together, {A} and {B} have {s} {xs}]
equation x == y + d ; number {B} has plus the difference
say {A} has {d} more {xs} than {B}
pair x y ; how many {xs} do {A} and {B} each have

scene sums shuffle @{kind}
use kinds
x ~ 3..120 ; number of {xs}
ask how many {xs} are there
y ~ 8..150 ; number of {ys}
ask how many {ys} are there
s := x + y ; total
d := y - x ; difference
equation x + y == s ; number of {kind}
say there are {s} {xs} and {ys} {place} {in_all}
equation x == y - d ; number of {ys} less the difference
say there are {d} fewer {xs} than {ys}
pair x y ; how many {xs} and how many {ys} are there

scene sums shuffle @{xs}
use activities
k = 2,2,3,3,4,5,6 ; multiple @times
j = 3..50
x ~ k * j ; number of {xs} for {A}
ask how many {xs} did {A} {do}
y ~ j ; number of {xs} for {B}
ask how many {xs} did {B} {do}
s := x + y ; total
equation x == k * y ; multiple of {B}'s amount
say {A} {did} {k*} as many {xs} as {B}
equation x + y == s ; total number of {xs}
say [{A} and {B} {did} {s} {xs} {in_all}|together {A} and {B} {did} {s} {xs}]
d = x - y ; difference
ask how many more {xs} did {A} {do} than {B}
pair x y ; how many {xs} did {A} and {B} each {do}

scene sums shuffle @{kind}
use kinds
y ~ 3..60 ; number of {ys}
ask how many {ys} are there
k = 2..6 ; multiple @times
x ~ k * y ; number of {xs}
ask how many {xs} are there
d := x - y ; difference
equation x == k * y ; multiple of the {ys}
say there are {k*} as many {xs} as {ys} {place}
equation x - y == d ; difference
say there are {d} more {xs} than {ys}
t = x + y ; number of {kind}
ask how many {kind} are there {in_all}

scene sums shuffle @dollars
use wares
y ~ 5..60 ; price of the {y1}
ask how much does the {y1} cost
k = 2..5 ; multiple @times
d = 2..15 ; difference
x ~ k * y - d ; price of the {x1}
ask [how much does the {x1} cost|what is the price of the {x1}]
s := x + y ; total
equation x + y == s ; total cost
say a {x1} and a {y1} cost ${s} together
equation x == k * y - d ; multiple of the price of the {y1} ; multiple less the difference
say the {x1} costs ${d} less than {k*} as much as the {y1}

scene sums @{u}
use lengths
y ~ 2..40 ; shorter piece
ask how long is the shorter piece
d = 2..20 ; difference
x ~ y + d ; longer piece
ask [how long is the longer piece|what is the length of the longer piece]
s := x + y ; whole length
equation x + y == s ; total length
say a [board|rope|pipe|wire] {s} {u} long is cut into two pieces
equation x == y + d ; shorter piece plus the difference
say one piece is {d} {u} longer than the other
pair y x ; how long are the shorter and the longer piece

scene ages shuffle @years
y ~ 3..30 ; age of {B}
ask how old is {B}
k = 2..5 ; multiple @times
x ~ k * y ; age of {A}
need x < 85
ask [how old is {A}|what is {A}'s age]
s := x + y ; sum
equation x == k * y ; multiple of {B}'s age
say {A} is {k*} as old as {B}
equation x + y == s ; sum of the ages
say [the sum of {A}'s and {B}'s ages is {s}|the ages of {A} and {B} add up to {s}]
pair x y ; how old are {A} and {B}

scene ages @years
y ~ 3..40 ; age of {B}
ask how old is {B} now
d = 2..25 ; age gap
x ~ y + d ; age of {A}
ask how old is {A} now
n = 2..12 ; time
s := x + y + 2 * n ; sum
equation x == y + d ; age of {B} plus the gap
say {A} is {d} years older than {B}
equation (x + n) + (y + n) == s ; later age of {A} ; later age of {B} ; later sum
say [in {n} years|{n} years from now] the sum of their ages will be {s}
pair x y ; how old are {A} and {B} now

scene ages @years
y ~ 3..20 ; age of {B}
ask how old is {B} [now|today]
k = 3..7 ; multiple now @times
m = 2..4 ; multiple later @times
x ~ k * y ; age of {A}
need x < 70
ask [how old is {A} now|what is {A}'s present age]
n := (x - m * y) / (m - 1) ; time
equation x == k * y ; multiple of {B}'s age
say {A} is {k*} as old as {B}
equation x + n == m * (y + n) ; later age of {A} ; later age of {B} ; multiple of the later age
say [in {n} years|{n} years from now], {A} will be {m*} as old as {B}
pair x y ; how old are {A} and {B} now

scene ages @years
j = 2..14
n = 2..10 ; time
k = 2..6 ; multiple @times
x ~ k * j + n ; age of {A}
ask how old is {A} now
y ~ j + n ; age of {B}
ask how old is {B} now
d := x - y ; age gap
equation y == x - d ; age of {A} less the gap
say {B} is {d} years younger than {A}
equation x - n == k * (y - n) ; earlier age of {A} ; earlier age of {B} ; multiple of the earlier age
say {n} years ago, {A} was {k*} as old as {B}

scene ages @years
with rel = mother / father / aunt / uncle
c = 2..15 ; age of {A}
x ~ 2..20 ; number of years
ask in how many years will {his} {rel} be {k*} as old as {A}
k = 2..4 ; multiple @times
p := k * (c + x) - x ; age of the {rel}
need p - c > 19
need p < 60
equation p + x == k * (c + x) ; later age of the {rel} ; later age of {A} ; multiple of the later age
say {A} is {c} years old and {his} {rel} is {p}

scene systems shuffle @tickets
with p,q = adult,[child|student] / reserved,general / floor,balcony / regular,senior
tell a [theater|school play|museum|circus|concert hall] sold {p} and {q} tickets
a = 6..30 ; price of a {p} ticket @dollars
b = 2..15:0.5 ; price of a {q} ticket @dollars
need b < a
tell [{p} tickets cost ${a} and {q} tickets cost ${b}|the price was ${b} for a {q} ticket and ${a} for a {p}
    ticket]
x ~ 10..250 ; number of {p} tickets
ask how many {p} tickets were sold
y ~ 10..250 ; number of {q} tickets
ask how many {q} tickets were sold
n := x + y ; number of tickets
t := a * x + b * y ; takings @dollars
equation x + y == n ; number of tickets
say [{n} tickets were sold {in_all}|a total of {n} tickets were sold]
equation a * x + b * y == t ; money from {p} tickets @dollars ; money from {q} tickets @dollars ; total
    takings @dollars
say [the sales came to ${t}|the tickets brought in ${t}|${t} was collected]
pair x y ; how many {p} tickets and how many {q} tickets were sold

scene systems @items
use goods
a = 2..15 ; price of a {x1} @dollars
b = 1.5..12:0.5 ; price of a {y1} @dollars
need a != b
tell {xs} cost ${a} each and {ys} cost ${b} each
x ~ 2..25 ; number of {xs} @{xs}
ask how many {xs} did {he} buy
y ~ 2..25 ; number of {ys} @{ys}
ask how many {ys} did {he} buy
n := x + y ; number of items
t := a * x + b * y ; total cost @dollars
equation x + y == n ; number of items
say {A} bought {n} of these items {in_all}
equation a * x + b * y == t ; cost of the {xs} @dollars ; cost of the {ys} @dollars ; total cost @dollars
say {he} [spent|paid] ${t}
pair x y ; how many {xs} and how many {ys} did {he} buy

scene systems @coins
x ~ 2..40 ; number of dimes
ask how many dimes [does {he} have|are there]
y ~ 2..40 ; number of quarters
ask how many quarters [does {he} have|are there]
n := x + y ; number of coins
t := 0.1 * x + 0.25 * y ; total value @dollars
equation x + y == n ; number of coins
say {A} has {n} coins, all dimes and quarters
equation 0.1 * x + 0.25 * y == t ; value of the dimes @dollars ; value of the quarters @dollars ; total value
    @dollars
say [they are worth ${t}|their total value is ${t}]
pair x y ; how many dimes and how many quarters does {he} have

scene systems @coins
x ~ 4..40 ; number of nickels
ask how many nickels are there
y ~ 2..30 ; number of dimes
ask how many dimes are there
d := x - y ; difference
t := 0.05 * x + 0.1 * y ; total value @dollars
equation 0.05 * x + 0.1 * y == t ; value of the nickels @dollars ; value of the dimes @dollars ; total value
    @dollars
say a [jar|purse|piggy bank] holds ${t} in nickels and dimes
equation x == y + d ; number of dimes plus the difference
say there are {d} more nickels than dimes

scene systems shuffle @
with ps,qs,all,part,place =
    [chickens|ducks|hens],[rabbits|cows|pigs|goats|sheep],[heads|animals],legs,[farm|barnyard] /
    [motorcycles|bicycles],cars,vehicles,wheels,parking lot
tell a {place} has only {ps} and {qs}
x ~ 3..50 ; number of {ps} @{ps}
ask how many {ps} are there
y ~ 3..40 ; number of {qs} @{qs}
ask how many {qs} are there
n := x + y
t := 2 * x + 4 * y
equation x + y == n ; number of {all} @{all}
say [there are|{A} counts] {n} {all}
equation 2 * x + 4 * y == t ; number of {part} of the {ps} @{part} ; number of {part} of the {qs} @{part} ;
    number of {part} @{part}
say [there are|{A} counts] {t} {part}[ {in_all}|]
pair x y ; how many {ps} and how many {qs} are there

scene systems @dollars
use goods
x ~ 1.5..15:0.5 ; price of a {x1}
ask [how much does [a|one] {x1} cost|what is the price of a {x1}]
y ~ 2..12 ; price of a {y1}
ask [how much does [a|one] {y1} cost|what is the price of a {y1}]
a = 2..9
b = 2..9
c = 2..12
d = 2..12
need a * d != b * c
s := a * x + b * y ; first total
t := c * x + d * y ; second total
equation a * x + b * y == s ; first cost of {xs} ; first cost of {ys} ; first total
say [{A} bought {a} {xs} and {b} {ys} for ${s}|{a} {xs} and {b} {ys} cost ${s}]
equation c * x + d * y == t ; second cost of {xs} ; second cost of {ys} ; second total
say [{B} paid ${t} for {c} {xs} and {d} {ys}|at the same prices, {c} {xs} and {d} {ys} cost ${t}]
u = x + y ; cost of one of each
ask how much do one {x1} and one {y1} cost together
pair x y ; what is the price of a {x1} and the price of a {y1}

scene systems decimal @{u}
with u = liters / ounces / gallons / milliliters
with stuff = acid / salt / alcohol / sugar
a = 5..40:5% ; weaker strength @
b = 30..90:5% ; stronger strength @
c = 10..80:5% ; strength of the mixture @
k = 20..400:20
x ~ (b - c) * k ; amount of the weaker solution
ask how many {u} of the {a}% solution are needed
y ~ (c - a) * k ; amount of the stronger solution
ask how many {u} of the {b}% solution are needed
n := x + y ; amount of the mixture
tell a chemist mixes a {a}% {stuff} solution with a {b}% {stuff} solution to [make|get] {n} {u} of a {c}%
    solution
equation x + y == n ; amount of the mixture
equation a * x + b * y == c * n ; {stuff} in the weaker solution ; {stuff} in the stronger solution ; {stuff}
    put in ; {stuff} in the mixture
pair x y ; how many {u} of each solution are needed

scene systems decimal @liters
a = 20..80:5% ; first strength @
c = 5..50:5% ; final strength @
n = 2..60:2 ; amount of solution
x ~ n * a / c - n ; amount of water
ask how many liters of water must be added to make it a {c}% solution
equation a * n == c * (n + x) ; salt at first ; final amount ; salt in the end
say {A} has {n} liters of a {a}% salt solution

scene systems @pounds
with p,q = peanuts,cashews / raisins,almonds / black tea,green tea / mild coffee,dark coffee
a = 2..8 ; price of {p} @dollars
b = 6..16 ; price of {q} @dollars
need a < b
x ~ 2..40 ; weight of {p}
ask how many pounds of {p} are used
y ~ 2..40 ; weight of {q}
ask how many pounds of {q} are used
n := x + y ; weight of the mix
c := (a * x + b * y) / n ; price of the mix @dollars
tell a grocer mixes {p} worth ${a} a pound with {q} worth ${b} a pound to make {n} pounds worth ${c} a pound
equation x + y == n ; weight of the mix
equation a * x + b * y == c * n ; value of the {p} @dollars ; value of the {q} @dollars ; value put in
    @dollars ; value of the mix @dollars
pair x y ; how many pounds of each are used

scene systems @dollars
a = 2..7% ; first rate @
b = 5..12% ; second rate @
need a < b
x ~ 500..12000:500 ; amount at the first rate
ask how much did {he} invest at {a}%
y ~ 500..12000:500 ; amount at the second rate
ask how much did {he} invest at {b}%
n := x + y ; total invested
t := a * x + b * y ; total interest
equation x + y == n ; total invested
say {A} invested ${n}[, part at {a}% and the rest at {b}%| in two accounts that pay {a}% and {b}% a year]
equation a * x + b * y == t ; interest at the first rate ; interest at the second rate ; total interest
say [the yearly interest was ${t}|after a year {he} had earned ${t} in interest]
pair x y ; how much did {he} invest at each rate

scene systems @{speed}
use journeys
with craft,down,up,flow,calm = [boat|kayak|barge],downstream,upstream,current,still water / [drone|small
    plane],with the wind,against the wind,wind,still air
x ~ 8..60 ; speed in {calm}
ask what is the speed of the {craft} in {calm}
y ~ 2..9 ; speed of the {flow}
ask what is the speed of the {flow}
g = 2..5 ; time {down} @hours
h = 3..8 ; time {up} @hours
d := (x + y) * g ; distance {down} @{u}
e := (x - y) * h ; distance {up} @{u}
equation (x + y) * g == d ; speed {down} ; distance {down} @{u}
say a {craft} travels {d} {u} {down} in {g} hours
equation (x - y) * h == e ; speed {up} ; distance {up} @{u}
say it [takes {h} hours to go {e} {u} {up}|travels {e} {u} {up} in {h} hours]
pair x y ; what are the speed of the {craft} in {calm} and the speed of the {flow}

scene plans @dollars
with who,fee,p,ps = a [plumber|mechanic|electrician],[service fee|call-out fee],hour,hours / a taxi,[base
    fare|flat fee],mile,miles / a gym,[joining fee|sign-up fee],month,months / a bike shop,rental
    fee,hour,hours / a caterer,setup fee,guest,guests / a bowling alley,shoe fee,game,games / a car rental
    company,fixed fee,day,days
f = 3..80 ; {fee}
r = 2..45 ; price per {p}
tell {who} charges [a ${f} {fee} plus ${r} per {p}|${r} per {p} plus a {fee} of ${f}]
n = 2..20 ; number of {ps} @{ps}
say {A} pays for {n} {ps}
ask how many {ps} did {he} pay for
t = f + r * n ; charge for the {ps} ; total cost
say [{A}'s bill was ${t}|{A} paid ${t} {in_all}]
ask [what is the total cost|how much does {he} pay {in_all}]

scene plans @dollars
with one,p,ps = [gym|club|phone plan],month,months / [rental company|moving company],day,days / [tutor|repair
    shop],hour,hours / printer,poster,posters
x ~ 2..25 ; number of {ps} @{ps}
ask [for how many {ps} [do they cost the same|are the costs equal]|after how many {ps} will the total cost be
    the same]
a = 10..100:5 ; first fee
r = 5..40 ; first rate
s = 2..35 ; second rate
need s < r
b := a + (r - s) * x ; second fee
equation a + r * x == b + s * x ; first running cost ; first total ; second running cost ; second total
say one {one} charges ${a} plus ${r} per {p}[. Another charges|, while another charges] [${b} plus ${s} per
    {p}|${s} per {p} plus a ${b} fee]

scene plans @dollars
x ~ 2..25 ; number of weeks @weeks
ask [in|after] how many weeks will they have the same amount
a = 10..150:5 ; savings of {A}
r = 2..25 ; weekly saving
s = 2..25 ; weekly spending
b := a + (r + s) * x ; savings of {B}
equation a + r * x == b - s * x ; amount saved ; money {A} will have ; amount spent ; money {B} will have
say {A} has ${a} and saves ${r} a week. {B} has ${b} and spends ${s} a week

scene plans @dollars
use goods
x ~ 10..300:5 ; number of {xs} @{xs}
ask how many {xs} must be sold to break even
c = 2..15 ; cost per {x1}
p = 3..30 ; price per {x1}
f := (p - c) * x ; fixed costs
equation p * x == f + c * x ; income ; cost of the {xs} ; total cost
say a business has fixed costs of ${f}. Each {x1} costs ${c} to produce and sells for ${p}

scene dimensions shuffle @{u}
use lengths
with what = rectangle / rectangular [garden|field|room|poster]
y ~ 2..40 ; width
ask [what is the width|how wide is it]
d = 2..20 ; difference
x ~ y + d ; length
ask [what is the length|how long is it]
p := 2 * (x + y) ; perimeter
equation x == y + d ; width plus the difference
say [the length of a {what} is {d} {u} more than its width|a {what} is {d} {u} longer than it is wide]
equation 2 * (x + y) == p ; length plus width ; perimeter
say the perimeter of the {what} is {p} {u}
a = x * y ; area @square {u}
ask what is the area
pair x y ; what are the length and the width

scene dimensions shuffle @{u}
use lengths
with what = rectangle / rectangular [pool|lot|table|court]
y ~ 2..40 ; width
ask what is the width
k = 2..5 ; multiple @times
x ~ y * k ; length
ask what is the length
p := 2 * (x + y) ; perimeter
equation x == k * y ; multiple of the width
say [the length of the {what} is {k*} its width|the {what} is {k*} as long as it is wide]
equation 2 * (x + y) == p ; length plus width ; perimeter
say the perimeter of the {what} is {p} {u}
a = x * y ; area @square {u}
ask what is the area
pair x y ; what are the length and the width

scene dimensions @{u}
use lengths
y ~ 3..30 ; width
ask what is the width
k = 2..4 ; multiple @times
d = 2..12 ; difference
x ~ y * k - d ; length
need x > y
ask what is the length
p := 2 * (x + y) ; perimeter
equation x == k * y - d ; multiple of the width ; multiple less the difference
say the length of a rectangle is {d} {u} less than {k*} its width
equation 2 * (x + y) == p ; length plus width ; perimeter
say its perimeter is {p} {u}
pair x y ; what are the length and the width

scene digits @
x ~ 1..8 ; tens digit
ask what is the tens digit
y ~ 2..9 ; ones digit
s := x + y
d := 9 * (y - x)
equation x + y == s ; sum of the digits
say the digits of a two-digit number add up to {s}
equation 10 * y + x == 10 * x + y + d ; value of the new tens ; reversed number ; value of the tens ; number ;
    number with the increase
say [reversing the digits increases the number by {d}|the number with its digits reversed is {d} more than the
    original]
n = 10 * x + y ; value of the tens ; number
ask what is the [original |]number

scene quadratics @{u}
use lengths
y ~ 2..20 ; width
ask what is the width
d = 2..12 ; difference
x ~ y + d ; length
ask what is the length
a := x * y ; area
equation x == y + d ; width plus the difference
say the length of a [rectangle|rectangular garden] is {d} {u} more than its width
equation x * y == a ; area @square {u}
say its area is {a} square {u}
pair x y ; what are the length and the width

scene quadratics @
x ~ 3..30 ; smaller integer
ask what is the smaller integer
t := x * (x + 1)
equation x * (x + 1) == t ; larger integer ; product
say the product of two consecutive positive integers is {t}
l = x + 1 ; larger integer
ask what is the larger integer
pair x l ; what are the integers

scene quadratics @
x ~ 2..20 ; number
ask what is the number
k = 2..9
t := x * x + k * x
equation x ** 2 + k * x == t ; square ; multiple ; sum
say the square of a positive number plus {k*} the number is {t}

scene quadratics @{u}
use lengths
x ~ 2..30 ; side
ask [how long is each side|what is the length of a side]
a := x * x ; area
equation x ** 2 == a ; area @square {u}
say a square [garden |room |tile |]has an area of {a} square {u}
p = x * 4 ; perimeter
ask what is its perimeter
"""

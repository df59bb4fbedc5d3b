"""Fractions, percentages, interest, ratios and averages."""

SCENES = """
scene fractions @{kind}
use kinds
t = 12..360:6 ; number of {kind}
say there are {t} {kind} {place}
ask how many {kind} are [there|{place}][ {in_all}|]
f = fractions ; fraction that are {xs} @
tell {f/} of the {kind} {place} are {xs}[ and the rest are {ys}|. The others are {ys}]
a = t * f ; number of {xs}
say there are {a} {xs}
ask how many {xs} are there
b = t * (1 - f) ; fraction that are {ys} @ ; number of {ys}
say there are {b} {ys}
ask how many [{ys} are there|are not {xs}]
extra there are also {other} {zs}

scene fractions @{xs}
use things
t = 8..240:4 ; number of {xs} at first
say {A} [had|bought|collected] {t} {xs}
hide {A} had some {xs}
ask how many {xs} did {he} have {at_first}
f = fractions ; fraction given away @
say {he} gave [{f/} of them to {B}|{B} {f/} of the {xs}]
a = t * f ; number of {xs} given away
say {B} [got|received] {a} {xs}
ask how many {xs} did [{B} get|{A} give away]
b = t - a ; number of {xs} left
ask how many {xs} [does {A} have left|did {A} keep]
extra {he} also had {other} {ys}

scene fractions @{u}
with has,some,did,do,u = has a book with,is reading a book,read,read,pages / had,had some
    money,spent,spend,dollars / set out on a trip of,set out on a trip,covered,cover,miles / had to plant,had
    to plant some trees,planted,plant,trees / had to sell,had tickets to sell,sold,sell,tickets
use periods
t = 24..480:12 ; whole amount
say {A} {has} {t} {u}
hide {A} {some}
ask how many {u} were there {at_first}
f = 1/2,1/3,1/4,1/5,2/5,1/6,3/8 ; first fraction @
g = 1/2,1/3,2/3,1/4,3/4,2/5,3/5 ; second fraction @
tell {he} {did} {f/} of the total {first} and {g/} of [the rest|the remainder|what was left] {second}
r = t * (1 - f) ; fraction left at first @ ; amount left at first
b = r * g ; amount {second}
ask how many {u} did {he} {do} {second}
c = r * (1 - g) ; fraction of the rest that is left @ ; amount left in the end
say {c} {u} were left
ask how many {u} [were left|remained] after that

scene fractions @{u}
with has,some,did,do,u = has a book with,is reading a book,read,read,pages / had,had some
    money,spent,spend,dollars / had to paint,had a fence to paint,painted,paint,boards / had to deliver,had
    parcels to deliver,delivered,deliver,parcels
use periods
t = 24..480:12 ; whole amount
say {A} {has} {t} {u}
hide {A} {some}
ask how many {u} were there {at_first}
f = 1/2,1/3,1/4,1/5,2/5,1/6,3/8 ; first fraction @
g = 1/3,1/4,1/5,1/6,1/8,3/10 ; second fraction @
tell {he} {did} {f/} of the total {first} and {g/} of the total {second}
s = t * (f + g) ; fraction for both times @ ; amount for both times
ask how many {u} did {he} {do} {in_all}
c = t * (1 - f - g) ; fraction left at first @ ; fraction left @ ; amount left
say {c} {u} were left
ask how many {u} [were left|remained]

scene fractions fraction @
with what,verb,do = [pizza|pie|cake|watermelon],ate,eat / [fence|wall|mural],painted,paint /
    [lawn|field],mowed,mow / [puzzle|project],finished,finish
f = fractions ; fraction for {A}
g = fractions ; fraction for {B}
tell {A} {verb} {f/} of a {what} and {B} {verb} {g/} of [it|the same {what}]
need f + g < 1
s = f + g ; fraction for both
ask [what fraction|how much|what part] of the {what} did they {do} [{in_all}|together]
d = f - g ; difference
ask how much more of the {what} did {A} {do} than {B}
r = 1 - s ; fraction left
ask [what fraction|how much] of the {what} [is left|remains]

scene fractions fraction shuffle @{u}
use materials
use periods
a = mixed_numbers ; first amount
say {A} used {a/} {u} of {stuff} {first}
b = fractions ; second amount
say {he} used {b/} of a {one} of {stuff} {second}
s = a + b ; total amount
ask how [much {stuff}|many {u}] did {he} use {in_all}
d = a - b ; difference
ask how much more did {he} use {first} than {second}

scene fractions fraction @{u}
use materials
a = mixed_numbers ; amount at first
say {A} [had|bought] {a/} {u} of {stuff}
b = mixed_numbers ; amount used
say {he} [used|gave away] {b/} {u}
d = a - b ; amount left
ask how [much {stuff} is|many {u} are] left

scene fractions fraction shuffle @{u}
use materials
with job,jobs = batch,batches / project,projects / order,orders / portion,portions
f = fractions ; amount per {job}
say [each|one] {job} [needs|takes|calls for|uses] {f/} of a {one} of {stuff}
n = 2..36 ; number of {jobs} @{jobs}
say {A} is preparing {n} {jobs}
ask how many {jobs} can {he} prepare
t = n * f ; total amount
need t > 1
say {A} has {t/} {u} of {stuff}
ask how many {u} of {stuff} does {he} need

scene fractions fraction @{u}
use materials
f = fractions ; whole amount
n = 2..8 ; number of shares @
g = fractions ; fraction used @
tell {A} has {f/} of a {one} of {stuff}
e = f / n ; size of a share
ask if {he} divides it {equally} into {n} parts, how many {u} are in each part
p = f * g ; amount used
ask if {he} uses {g/} of it, how many {u} does {he} use

scene fractions @{kind}
use kinds
a = 2..30 ; number of {xs}
b = 2..30 ; number of {ys}
tell there are {a} {xs} and {b} {ys} {place}
t = a + b ; number of {kind}
f = a / t ; fraction that are {xs} @
ask what fraction of the {kind} are {xs}
g = b / t ; fraction that are {ys} @
ask what fraction of the {kind} are {ys}

scene percent @{kind}
with kind,place,are,arent = students,at a school,walk to school,do not walk to school / seats,in a theater,are
    taken,are empty / trees,in an orchard,are apple trees,are not apple trees / people,in a survey,said
    yes,did not say yes / bulbs,in a shipment,are broken,are not broken / members,in a club,are women,are men
    / questions,on a test,are multiple choice,are not multiple choice / cars,in a lot,are white,are not white
t = 20..800:10 ; number of {kind}
say there are {t} {kind} {place}
ask how many {kind} are there {in_all}
r = 5..95:5% ; share that {are} @
say [{r}% of the {kind} {are}|of all the {kind}, {r}% {are}]
ask what [percent|percentage] of the {kind} {are}
a = t * r ; number that {are}
say {a} of the {kind} {are}
ask how many [of the |]{kind} {are}
b = t - a ; number that {arent}
ask how many {kind} {arent}

scene percent @{xs}
with xs,tried,good,bad,do,dont = questions,answered,got right,got wrong,get right,get wrong /
    games,played,won,lost,win,lose / shots,took,made,missed,make,miss
t = 10,20,25,40,50,60,80,120,200 ; number of {xs}
a = 3..150 ; number that went well
need a < t
need a * 100 % t == 0
tell {A} {tried} {t} {xs}. The number {he} {good} was {a}
r = a / t ; share that went well @
ask what [percent|percentage] of the {xs} did {he} {do}
q = (t - a) / t ; number that went badly ; share that went badly @
ask what [percent|percentage] of the {xs} did {he} {dont}

scene percent @{u}
with what,u = the population of a village,people / the enrollment at a school,students / {A}'s monthly
    rent,dollars / the output of a factory,units / {A}'s weekly pay,dollars / the price of a season
    ticket,dollars / the harvest of a farm,tons
a = 40..2000:20 ; old amount
say last year {what} was {a} {u}
ask what was {what} last year
r = 2,4,5,8,10,12,15,20,25,30,40,50% ; rate of increase @
tell this year {what} [increased|rose|went up|grew] by {r}%
b = a * (1 + r) ; growth factor @ ; new amount
say it is now {b} {u}
ask what is {what} [now|this year]
c = a * r ; increase
ask by how many {u} did it increase

scene percent @{u}
with what,u = the population of a town,people / the value of a car,dollars / the attendance at a fair,visitors
    / {A}'s electric bill,dollars / the water use of a hotel,gallons
a = 40..4000:20 ; old amount
say last year {what} was {a} {u}
ask what was {what} last year
r = 4,5,8,10,12,15,20,25,30,40% ; rate of decrease @
tell this year {what} [decreased|fell|dropped|went down] by {r}%
b = a * (1 - r) ; share that remains @ ; new amount
say it is now {b} {u}
ask what is {what} [now|this year]

scene percent @dollars
use purchases
a = 20..600:10 ; old price
k = 5..60:5%
b := a * (1 + k) ; new price
tell [the price of a {item} [rose|went up|increased] from ${a} to ${b}|a {item} now costs ${b}. Last year it
    cost ${a}]
r = (b - a) / a ; increase in price ; percent increase @
ask [what is the percent [increase|change]|by what [percent|percentage] did the price increase]

scene percent @dollars
use purchases
a = 20..600:10 ; old price
k = 5..60:5%
b := a * (1 - k) ; new price
tell [the price of a {item} [fell|dropped|was reduced] from ${a} to ${b}|a {item} is on sale for ${b}. Its
    regular price is ${a}]
r = (a - b) / a ; drop in price ; percent decrease @
ask [what is the percent [decrease|discount]|by what [percent|percentage] was the price reduced]

scene percent decimal @
t = 20..500:10 ; whole
r = 5..95:5% ; percentage
p := t * r ; part
a = t * r ; part
ask what [is|number is] {r}% of {t}
b = p / t ; percentage
ask [{p} is what percent of {t}|what percent of {t} is {p}]
c = p / r ; whole
ask {p} is {r}% of what number

scene percent shuffle @{xs}
use things
a = 20..300:10 ; number of {xs} {A} has
say {A} has {a} {xs}
ask how many {xs} does {A} have
r = 10..60:5% ; percentage @
say {B} has {r}% more {xs} than {A}
b = a * (1 + r) ; factor @ ; number of {xs} {B} has
say {B} has {b} {xs}
ask how many {xs} does {B} have

scene prices @dollars
use purchases
p = 20..900:5 ; regular price
say [a {item} [regularly|normally|usually] costs ${p}|the [regular|original|list] price of a {item} is ${p}]
hide {A} is shopping for a {item}
ask what [was|is] the [original|regular] price
r = 10..60:5% ; discount rate @
tell [it is on sale for {r}% off|the store offers a {r}% discount|it is marked down by {r}%|{A} has a coupon
    for {r}% off]
d = p * r ; discount
say the discount comes to ${d}
ask [how much is the discount|{much} does the discount save]
s = p * (1 - r) ; share of the price paid @ ; sale price
say [the sale price is|after the discount it costs] ${s}
ask [what is the [sale|discounted|new] price|how much does the {item} cost after the discount]
extra the sale lasts {few} days

scene prices @dollars
use purchases
p = 20..900:5 ; price before tax
say [{A} buys a {item} priced at ${p}|a {item} costs ${p} before tax]
hide {A} buys a {item}
ask what is the price before tax
r = 4..10:0.5% ; tax rate @
tell [the sales tax [rate |]is {r}%|a {r}% sales tax is added]
d = p * r ; tax
ask [how much is the tax|what is the amount of sales tax]
s = p * (1 + r) ; factor with tax @ ; total cost
say the total with tax is ${s}
ask [what is the total cost, including tax|how much does the {item} cost with tax]

scene prices @dollars
p = 12..160 ; bill
say [{A}'s [restaurant|lunch|dinner] bill is ${p}|{A} pays ${p} for a [meal|haircut|taxi ride]]
r = 10,12,15,18,20,25% ; tip rate @
say {he} [leaves a {r}% tip|tips {r}%|adds a tip of {r}%]
ask what percent tip does {he} leave
d = p * r ; tip
say {he} leaves a tip of ${d}
ask how much is the tip
s = p + d ; total paid
ask [how much does {he} pay {in_all}|what is the total including the tip]

scene prices @dollars
use purchases
p = 20..600:10 ; regular price
r = 10..50:5% ; discount rate @
x = 4..10% ; tax rate @
tell a {item} that costs ${p} is [on sale for {r}% off|discounted by {r}%]. The sales tax is {x}%
s = p * (1 - r) * (1 + x) ; share of the price paid @ ; sale price ; factor with tax @ ; final price
ask [what is the final price|how much does {A} pay for it, including tax]

scene prices @dollars
use purchases
p = 20..600:10 ; cost to the store
say a store buys a {item} for ${p}
ask how much did the store pay for the {item}
r = 10..80:5% ; markup rate @
tell the store [marks up the {item} by {r}%|sells the {item} at a profit of {r}%]
s = p * (1 + r) ; markup factor @ ; selling price
say the selling price is ${s}
ask what is the selling price

scene prices @dollars
b = 200..900:50 ; base pay
r = 2..12% ; commission rate @
tell {A} earns ${b} a week plus a {r}% commission on sales
s = 500..9000:100 ; sales
say this week {his} sales were ${s}
ask what were {his} sales
c = s * r ; commission
ask how much commission did {he} earn
t = b + c ; total pay
say this week {he} earned ${t} {in_all}
ask how much did {he} earn this week {in_all}

scene interest @dollars
with did,do = [deposited|invested],invest / borrowed,borrow
p = 200..12000:100 ; principal
say {A} {did} ${p}
hide {A} {did} some money
ask how much did {he} {do}
r = 2..12:0.5% ; interest rate @
say [the simple interest rate was {r}% [per year|a year]|the annual rate was {r}%, simple interest]
ask what was the annual simple interest rate
n = 2..10 ; number of years @years
say the term was {n} years
ask how many years was the term
i = p * r * n ; interest per year ; total interest
say the interest came to ${i}
ask [how much was the interest|what was the total interest]

scene interest @dollars
p = 200..12000:100 ; principal
r = 2..12:0.5% ; interest rate @
n = 2..10 ; number of years @years
tell {A} [deposits ${p} in an account that pays|invests ${p} at|puts ${p} into savings at] {r}% simple
    interest[ per year| annually|]
i = p * r * n ; interest per year ; total interest
ask how much interest will {he} earn [in|after] {n} years
t = p + i ; balance
ask [what will the balance be|how much will {he} have {in_all}] after {n} years

scene ratios @{kind}
use kinds
a = 1..7 ; parts for the {xs} @parts
b = 2..9 ; parts for the {ys} @parts
need gcd(a, b) == 1
tell the ratio of {xs} to {ys} {place} is [{a}:{b}|{a} to {b}]
k = 2..30
t := (a + b) * k ; number of {kind}
say there are {t} {kind} {in_all}
e = t / (a + b) ; number of parts @parts ; size of a part
p = e * a ; number of {xs}
ask how many {xs} are there
q = e * b ; number of {ys}
ask how many [{ys} are there|of them are {ys}]
d = q - p ; difference
ask how many more {ys} than {xs} are there

scene ratios @{kind}
use kinds
a = 2..7 ; parts for the {xs} @parts
b = 2..9 ; parts for the {ys} @parts
need gcd(a, b) == 1
tell [the ratio of {xs} to {ys} {place} is [{a}:{b}|{a} to {b}]|there are {a} {xs} for every {b} {ys} {place}]
p = 4..120 ; number of {xs}
say there are {p} {xs}
ask how many {xs} are there
q = p / a * b ; size of a part ; number of {ys}
say there are {q} {ys}
ask how many {ys} are there
t = p + q ; number of {kind}
ask how many {kind} are there {in_all}

scene ratios @{u}
with u = dollars / stickers / marbles / dollars / cards
a = 1..5 ; parts for {A} @parts
b = 2..7 ; parts for {B} @parts
c = 3..9 ; parts for {C} @parts
k = 3..50
t := (a + b + c) * k ; whole amount
tell {A}, {B} and {C} [share|divide|split] {t} {u} in the ratio {a}:{b}:{c}
e = t / (a + b + c) ; parts for {A} and {B} @parts ; number of parts @parts ; size of a part
p = e * a ; share of {A}
ask how many {u} does {A} get
q = e * b ; share of {B}
ask what is {B}'s share
r = e * c ; share of {C}
ask how many {u} does {C} receive

scene ratios @dollars
use goods
n = 2..12 ; first number of {xs} @{xs}
k = 0.5..9:0.25
c := n * k ; first cost
tell [{n} {xs} cost ${c}|{A} paid ${c} for {n} {xs}|a {shop} sells {n} {xs} for ${c}]
m = 3..30 ; second number of {xs} @{xs}
j = 3..30
b := j * k ; budget
e = c / n ; price of one {x1}
ask [what is the [unit price|cost per {x1}]|how much does one {x1} cost]
t = e * m ; cost of the {xs}
ask [at this rate, |]how much [do|would|will] {m} {xs} cost
w = b / e ; number of {xs} @{xs}
ask how many {xs} can be bought for ${b}

scene ratios @{xs}
with who,does,do,xs,prep,p,ps = a car,travels,travel,miles,on,gallon of gas,gallons of gas /
    {A},types,type,words,in,minute,minutes / a machine,fills,fill,bottles,in,minute,minutes /
    {A},reads,read,pages,in,hour,hours / a baker,makes,make,[cookies|muffins],with,cup of flour,cups of flour
    / {A},earns,earn,dollars,in,hour,hours / a painter,covers,cover,square meters,with,can of paint,cans of
    paint / a factory,builds,build,[bikes|engines],in,day,days
n = 2..12 ; first number of {ps} @{ps}
k = 3..50
c := n * k ; first number of {xs}
tell {who} [{does}|can {do}] {c} {xs} {prep} {n} {ps}
m = 3..25 ; second number of {ps} @{ps}
j = 3..25
b := j * k ; second number of {xs}
e = c / n ; number of {xs} per {p}
ask how many {xs} [is that|does {who} {do}] per {p}
t = e * m ; number of {xs}
ask [at this rate, |at the same rate, |]how many {xs} can {who} {do} {prep} {m} {ps}
w = b / e ; number of {ps} @{ps}
ask [at that rate, |]how many {ps} [would it take|are needed] to {do} {b} {xs}

scene ratios decimal @{big}
with small,big = inches,miles / centimeters,kilometers
a = 2..5 ; length on the scale @{small}
b = 10..120:5 ; distance on the scale
tell on a map, {a} {small} [represent|stand for] {b} {big}
m = 3..18:0.5 ; distance on the map @{small}
say two [towns|cities|lakes] are {m} {small} apart on the map
ask how far apart are they on the map
t = b / a * m ; scale ; actual distance
say two towns are really {t} {big} apart
ask what is the [actual|real] distance between them

scene ratios @days
a = 2..24 ; first number of workers @workers
d = 2..30 ; first number of days
with who = workers / painters / machines / builders
tell {a} {who} can finish a job in {d} days
b = 2..30 ; second number of workers @workers
e = 2..30 ; second number of days
w = a * d ; total work @worker-days
t = w / b ; number of days
ask how [many days|long] would {b} {who} take
n = w / e ; number of {who} @{who}
ask how many {who} are needed to finish it in {e} days

scene averages decimal @points
a = 55..100 ; first score
b = 55..100 ; second score
c = 55..100 ; third score
tell {A} [scored|got] {a}, {b} and {c} on [three|{his}] [math |science |spelling |][tests|quizzes]
m = (a + b + c) / 3 ; sum of the first scores ; total score ; average score
ask what is {his} [average|mean] score

scene averages decimal @{xs}
use activities
a = 5..60 ; first amount
b = 5..60 ; second amount
c = 5..60 ; third amount
d = 5..60 ; fourth amount
tell [over four days {A} {did} {a}, {b}, {c} and {d} {xs}|{A} {did} {a} {xs} on Monday, {b} on Tuesday, {c} on
    Wednesday and {d} on Thursday]
s = a + b + c + d ; sum for the first days ; sum without the last day ; total
m = s / 4 ; average per day
ask [what is the [average|mean] number of {xs} per day|on average, how many {xs} did {he} {do} each day]

scene averages decimal @{u}
with what,u = heights of some plants,centimeters / weights of five dogs,pounds / ages of five cousins,years /
    high temperatures on five days,degrees
a = 8..45 ; first value
b = 8..45 ; second value
c = 8..45 ; third value
d = 8..45 ; fourth value
e = 8..45 ; fifth value
tell the {what} are {a}, {b}, {c}, {d} and {e} {u}
m = (a + b + c + d + e) / 5 ; sum of the first pair ; sum up to the third value ; sum up to the fourth value ;
    total ; mean
ask what is the [mean|average]

scene averages @points
a = 60..100 ; first score
b = 60..100 ; second score
c = 60..100 ; third score
m = 70..95 ; average wanted
tell {A} scored {a}, {b} and {c} on {his} first three tests
d = m * 4 - (a + b + c) ; total needed ; sum of the first scores ; total so far ; score needed
need d < 101
ask what [must {he} score|score does {he} need] on the [fourth|next] test to have an average of {m}

scene averages @points
n = 3..9 ; number of games @games
m = 8..30 ; old average
k = 9..32 ; new average
tell {A} averaged {m} points in {n} games. After one more game {his} average was {k} points
d = k * (n + 1) - m * n ; new number of games @games ; new total ; old total ; points in the last game
ask how many points did {he} score in the last game

scene averages decimal @points
n = 5..30:5 ; number of boys @students
m = 4..30:2 ; number of girls @students
a = 60..95 ; average of the boys
b = 60..95 ; average of the girls
tell on a test, the {n} boys in a class averaged {a} points and the {m} girls averaged {b} points
t = (n * a + m * b) / (n + m) ; total of the boys ; total of the girls ; total of the class ; number of
    students @students ; class average
ask what was the average score of the whole class
"""

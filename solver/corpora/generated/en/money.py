"""Shopping, earning and saving."""

SCENES = """
scene money shuffle @dollars
use goods
n = 2..24 ; number of {xs} @{xs}
say {A} {bought} {n} {xs}[ at the {shop}||]
hide {A} bought some {xs}
ask how many {xs} did {he} buy
p = 2,3,4,5,6,7,8,9,12,15,18,0.25,0.45,0.6,0.75,1.2,1.25,1.5,1.99,2.5,2.75,3.5,4.25,6.95 ; price of a {x1}
say [each {x1} cost ${p}|the {xs} cost ${p} [each|apiece]|the price of one {x1} was ${p}|{he} paid ${p} per
    {x1}]
ask [how much did [each|one] {x1} cost|what was the price of one {x1}|how much did {he} pay per {x1}]
t = n * p ; cost of the {xs}
say {he} [spent|paid] ${t} [{in_all}|for the {xs}]
ask [{much} did {he} [spend|pay] [for the {xs}|for all the {xs}]|what was the total cost of the {xs}]
extra [{ys} cost ${few} each|{B} bought {other} {ys}]

scene money @dollars
use goods
n = 2..9 ; number of {xs} @{xs}
say {A} [buys|picks out|orders] {n} {xs}
hide {A} buys some {xs}
ask how many {xs} does {he} buy
p = 0.5..12:0.25 ; price of a {x1}
say [each {x1} costs ${p}|they cost ${p} each|the {xs} are ${p} apiece]
ask how much does each {x1} cost
b = 5,10,20,20,50,100 ; money handed over
say {he} [pays with|hands the cashier|gives the clerk] ${b}
c = n * p ; cost of the {xs}
ask how much do the {xs} cost {in_all}
t = b - c ; change
say {he} [gets|receives] ${t} [in change|back]
ask how much change [does|should|will] {he} [get|receive|get back]
extra a {y1} costs ${few}

scene money @dollars
use goods
a = 1.5..30:0.05 ; price of the {x1}
b = 2..25 ; price of the {y1}
tell [{A} {bought} a {x1} for ${a} and a {y1} for ${b}|a {x1} costs ${a} and a {y1} costs ${b}. {A} bought one
    of each|{A} spent ${b} on a {y1} and ${a} on a {x1}]
m = 10,20,50,100 ; money handed over
say {he} paid with [${m}|${m} in cash]
s = a + b ; total cost
ask {much} did {he} [spend|pay] {in_all}
t = m - s ; change
ask how much change did {he} [get|receive]
d = a - b ; difference in price
ask how much [more did the {x1} cost than the {y1}|cheaper was the {y1} than the {x1}]
extra a {z1} costs ${few}

scene money @dollars
use goods
p = 2..15 ; price of a {x1}
q = 1.25..12:0.25 ; price of a {y1}
tell [{xs} cost ${p} each and {ys} cost ${q} each|a {shop} sells {ys} for ${q} each and {xs} for ${p} each|a
    {x1} costs ${p} and a {y1} costs ${q}]
n = 2..12 ; number of {xs} @{xs}
m = 2..12 ; number of {ys} @{ys}
tell {A} [buys|wants|orders] [{n} {xs} and {m} {ys}|{m} {ys} and {n} {xs}]
a = n * p ; cost of the {xs}
ask how much will {he} pay for the {xs}
b = m * q ; cost of the {ys}
ask how much will the {ys} cost
t = a + b ; total cost
ask [{much} will {he} [spend|pay|need] {in_all}|what is the total cost|what is {his} total bill]
d = a - b ; difference in cost
ask how much more will {he} spend on {xs} than on {ys}
extra {zs} cost ${few} each

scene money @dollars
use goods
h = 20..200 ; money at first
say {A} [had|went to the {shop} with|had saved] ${h}
ask {much} did {he} have {at_first}
n = 2..9 ; number of {xs} @{xs}
p = 2..15 ; price of a {x1}
q = 2..30 ; price of the {y1}
tell {he} bought [{n} {xs} [at|for] ${p} each and a {y1} for ${q}|a {y1} for ${q} and {n} {xs} that cost ${p}
    each]
s = n * p + q ; cost of the {xs} ; total cost
t = h - s ; money left
say {he} had ${t} left
ask {much} [did {he} have left|was left]

scene money @dollars
use goods
q = 2..30 ; price of the {y1}
say {A} bought a {y1} for ${q}
hide {A} bought a {y1}
ask how much did the {y1} cost
n = 2..12 ; number of {xs} @{xs}
say {he} also bought {n} {xs}
hide {he} also bought some {xs}
ask how many {xs} did {he} buy
p = 2..12:0.5 ; price of a {x1}
say each {x1} cost ${p}
ask how much did each {x1} cost
t = q + n * p ; cost of the {xs} ; total cost
say [{he} spent ${t} {in_all}|the total came to ${t}]
ask {much} did {he} spend {in_all}

scene money @dollars
use goods
h = 15..150 ; money at first
say {A} [had|earned|was given] ${h}
s = 2..70 ; money spent
say {he} spent ${s} on [lunch|a {y1}|a gift|new {ys}]
p = 2..12 ; price of a {x1}
say {xs} cost ${p} each
n = (h - s) / p ; money left ; number of {xs} @{xs}
ask how many {xs} can {he} buy with [the rest|the money {he} has left|the remaining money]

scene money @dollars
use wares
h = 10..200 ; money at first
say {A} had ${h}[ in {his} wallet| in {his} piggy bank||]
hide {A} had some money
ask {much} did {he} have {at_first}
s = 2..90 ; money spent
say {he} [spent ${s} on a {x1}|bought a {x1} for ${s}|paid ${s} for a {x1}]
hide {he} bought a {x1}
ask how much did [the {x1} cost|{he} spend]
t = h - s ; money left
say [{he} has ${t} left|now {he} has ${t}]
ask {much} does {he} have [left|now]
extra [{B} had ${other}|a {y1} costs ${other}]

scene money @dollars
use wares
h = 10..200:0.5 ; money at first
say {A} had ${h}
hide {A} had some money saved
ask {much} did {he} have {at_first}
g = 5..60 ; money received
say {he} [got ${g} for {his} birthday|received ${g} from {friend}|earned ${g} [babysitting|doing
    chores|walking dogs]]
hide {he} received {his} allowance
ask {much} did {he} receive
s = 2..90 ; money spent
say {then} {he} spent ${s} on a {x1}
hide {then} {he} bought a {x1}
ask how much did the {x1} cost
t = h + g - s ; money before shopping ; money now
say now {he} has ${t}
ask {much} does {he} have now

scene money shuffle @dollars
use purchases
p = 30..500 ; price of the {item}
say [{A} wants a {item} that costs ${p}|the {item} {A} wants costs ${p}]
hide {A} wants to buy a {item}
ask how much does the {item} cost
h = 5..300 ; money saved
say {he} has [saved |only |]${h}
ask {much} does {he} have
t = p - h ; money still needed
say {he} [needs ${t} more|is ${t} short]
ask how much more [money |]does {he} need[ to save| to buy the {item}|]
extra {B} has saved ${other}

scene money @dollars
use purchases
p = 40..500:5 ; price of the {item}
say {A} is saving for a {item} that costs ${p}
h = 10..200:5 ; money saved
say {he} already has ${h}
e = 3..30 ; weekly saving
say {he} [saves|puts aside|earns] ${e} [a|each|per] week
ask how much must {he} save each week
n = (p - h) / e ; money still needed ; number of weeks @weeks
say {he} wants to buy it in {n} weeks
ask [how many weeks will it take until {he} can buy it|in how many weeks will {he} have enough]

scene money shuffle @dollars
e = 6..28:0.5 ; hourly pay
say {A} [earns|is paid|makes|charges] ${e} [an|per] hour[ babysitting| at the {shop}| as a tutor| as a
    lifeguard||]
ask how much does {he} earn per hour
a = 2..12 ; hours on the first day @hours
b = 2..9 ; hours on the second day @hours
say {he} worked {a} hours on [Monday|Friday|Thursday] and {b} hours on [Saturday|Sunday]
t = (a + b) * e ; hours worked @hours ; pay
say {he} earned ${t} {in_all}
ask {much} did {he} [earn|make][ {in_all}|]
extra {B} earns ${other} an hour

scene money shuffle @dollars
with p,ps,verb,do = hour,hours,earns,earn / week,weeks,saves,save / month,months,saves,save /
    day,days,spends,spend / week,weeks,earns,earn
e = 3..60 ; amount per {p}
tell {A} {verb} ${e} [per|each|every] {p}
n = 2..20 ; number of {ps} @{ps}
k = 3..25
g := e * k ; goal
t = e * n ; total amount
ask {much} [does|will] {he} {do} in {n} {ps}
w = g / e ; number of {ps} @{ps}
ask how many {ps} will it take {him} to {do} ${g}
extra {B} {verb} ${other} per {p}

scene money @dollars
with what = [dinner|lunch|a taxi ride|a gift|a pizza party|a cabin|concert tickets]
n = 2..12 ; number of people @people
say {n} [friends|coworkers|students|cousins] [split|share] the cost of {what} {equally}
hide some friends share the cost of {what} {equally}
ask how many friends are there
t = 12..400 ; total cost
say the [bill|total|cost] [is|comes to] ${t}
ask what is the total cost
e = t / n ; cost per person
say each of them pays ${e}
ask how much does each [person|one] pay

scene money @dollars
use goods
n = 5..80 ; number of {xs} @{xs}
b = 2..12:0.5 ; buying price
s = 3..20 ; selling price
tell [a shopkeeper|{A}|a club] [bought {n} {xs} for ${b} each and sold them all for ${s} each|sold {n} {xs} at
    ${s} each. Each {x1} had cost ${b}]
t = (s - b) * n ; profit per {x1} ; total profit
ask [what was the total profit|how much profit was made {in_all}]

scene money shuffle @dollars
use wares
a = 5..80 ; price of the {x1}
say a {x1} costs ${a}
ask how much does a {x1} cost
d = 2..30 ; difference in price
say [a {y1} costs ${d} more than a {x1}|a {x1} costs ${d} less than a {y1}|a {x1} is ${d} cheaper than a {y1}]
b = a + d ; price of the {y1}
say a {y1} costs ${b}
ask how much does a {y1} cost
t = a + b ; total cost
ask [how much do a {x1} and a {y1} cost together|what is the cost of both]
extra a {z1} costs ${other}

scene money @dollars
q = 2..20 ; number of quarters @coins
d = 2..20 ; number of dimes @coins
n = 2..20 ; number of nickels @coins
tell {A} [has|found|saved] [{q} quarters, {d} dimes and {n} nickels|{n} nickels, {q} quarters and {d} dimes]
t = q * 0.25 + d * 0.1 + n * 0.05 ; value of the quarters ; value of the dimes ; value of quarters and dimes ;
    value of the nickels ; total value
ask how much money [is that|does {he} have] in dollars
c = q + d + n ; number of quarters and dimes @coins ; number of coins @coins
ask how many coins does {he} have

scene money @cents
with one = [pencil|sticker|gumball|stamp|eraser|lollipop]
p = 5..95 ; price of a {one}
say a {one} costs {p} cents
n = 2..9 ; number bought @{one}s
say {A} buys {n} {one}s
ask how many {one}s does {A} buy
t = p * n ; total cost
say {A} spends {t} cents on {one}s
ask how many cents does {he} [spend|pay]

scene money decimal @dollars
with stuff,u,one = [apples|grapes|cheese|ham|coffee],pounds,pound / [rice|beef|tomatoes],kilograms,kilogram /
    [gas|paint],gallons,gallon / [fabric|ribbon],yards,yard
p = 0.8..9:0.1 ; price per {one}
say the price of {stuff} is ${p} [a|per] {one}
ask what is the price per {one}
n = 1.5..14:0.5 ; amount bought @{u}
say {A} buys {n} {u} of {stuff}
ask how many {u} does {he} buy
t = p * n ; total cost
say {A} pays ${t}
ask how much does {he} pay

scene money @dollars
use purchases
p = 200..1500:10 ; price of the {item}
say {A} buys a {item} for ${p}
hide {A} buys a {item}
ask what is the price of the {item}
d = 20..300:10 ; down payment
say {he} [pays ${d} up front|makes a down payment of ${d}]
n = 3..24 ; number of payments @months
say {he} pays the rest in {n} equal monthly [payments|installments]
e = (p - d) / n ; amount owed ; monthly payment
say each monthly payment is ${e}
ask how much is each monthly payment
"""

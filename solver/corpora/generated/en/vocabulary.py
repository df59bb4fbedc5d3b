"""People, things, settings and stock phrases that scenes draw on."""

from __future__ import annotations

import re
from random import Random

_WOMEN = """Aisha Alice Amara Amy Ana Beth Bianca Camila Carla Chloe Clara Daisy Debby Diana Elena Ella Emily
Emma Faye Fatima Fiona Gina Grace Gwen Haley Hannah Ingrid Isabel Ivy Jasmine Jessica Joan Julia Katie
Karen Laura Leila Lily Linda Lucy Maria Mary Maya Megan Mei Melanie Mia Nadia Nancy Naomi Nina Olivia Paige
Priya Rachel Rosa Ruth Sally Sandy Sara Sofia Tanya Tessa Uma Vanessa Wendy Yara Zoe"""
_MEN = """Aaron Adam Ahmed Andre Arjun Ben Billy Bob Brian Caleb Carlos Chen Cody Daniel Dave Diego Dylan
Edward Eli Felix Frank Fred George Greg Hassan Henry Hugo Ian Isaac Jack Jake Jamal Jason Jerry John
Keith Kenji Kevin Kofi Leo Liam Luke Marco Mark Mateo Mike Nathan Noah Omar Oscar Owen Paul Peter Ravi Roger
Ryan Sam Steven Ted Tim Tom Tyler Victor Walter Xavier Yusuf Zach"""
_PEOPLE = [(name, "she", "her", "her") for name in _WOMEN.split()] + [
    (name, "he", "him", "his") for name in _MEN.split()
]

# Each group holds things that could be counted together; "_" joins the words of a name.
_TOYS = """marble sticker balloon block doll toy_car puzzle kite yo-yo robot action_figure teddy_bear ball
baseball_card trading_card stamp seashell rock button bead bottle_cap magnet badge postcard ribbon bracelet
keychain coin ticket token comic_book video_game spinning_top whistle feather acorn pinecone rubber_band"""
_SUPPLIES = """pencil pen crayon marker eraser notebook folder ruler paintbrush glue_stick paper_clip envelope
book magazine poster highlighter binder sharpener sketchpad bookmark calculator greeting_card photo map"""
_FRUIT = """apple orange peach pear plum banana mango/mangoes lemon lime apricot cherry strawberry kiwi fig
melon pineapple tangerine coconut avocado papaya grapefruit nectarine"""
_CROPS = """carrot tomato/tomatoes potato/potatoes onion pumpkin cucumber pepper turnip radish cabbage
watermelon beet eggplant zucchini"""
_BAKED = """cookie cupcake muffin brownie pie cake doughnut bagel roll biscuit pancake waffle tart pretzel
scone croissant pastry pizza loaf/loaves"""
_SNACKS = """candy lollipop chocolate gumdrop jelly_bean peanut cracker marshmallow granola_bar sandwich
dumpling taco walnut grape candy_bar egg hot_dog mint"""
_CLOTHES = """shirt hat scarf/scarves sweater jacket dress belt cap skirt coat T-shirt tie backpack umbrella
towel wallet necklace watch"""
_WARES = """mug plate bowl candle vase lamp pillow battery light_bulb picture_frame flowerpot basket spoon
blanket clock brush bucket water_bottle"""
_FLOWERS = "rose tulip daisy lily sunflower orchid carnation daffodil violet poppy iris marigold"
_ANIMALS = (
    "cow horse goat pig duck hen rabbit sheep/sheep goose/geese turkey donkey lamb pony llama calf/calves"
)
_PETS = (
    "puppy kitten hamster parrot goldfish/goldfish turtle lizard canary guinea_pig mouse/mice snake cat dog"
)
_GROUPS = {
    "things": (_TOYS, _TOYS, _SUPPLIES, _FRUIT, _BAKED, _SNACKS),
    "toys": (_TOYS, _TOYS, _SUPPLIES),
    "food": (_FRUIT, _BAKED, _SNACKS),
    "goods": (_TOYS, _SUPPLIES, _CLOTHES, _WARES, _BAKED, _FRUIT),
    "wares": (_CLOTHES, _WARES),
    "baked": (_BAKED,),
    "harvest": (_FRUIT, _CROPS, _FLOWERS),
    "flowers": (_FLOWERS,),
    "animals": (_ANIMALS, _PETS),
}

THEMES = {
    "containers": "box,boxes = box,boxes / box,boxes / bag,bags / basket,baskets / pack,packs / crate,crates"
    " / jar,jars / carton,cartons / package,packages / bin,bins / case,cases / tub,tubs / packet,packets",
    "activities": "do,does,did,xs,ys = read,reads,read,[pages|books|chapters],[poems|articles]"
    " / run,runs,ran,[laps|miles|kilometers],races / score,scores,scored,[points|goals],penalties"
    " / solve,solves,solved,[problems|equations|puzzles],riddles"
    " / sell,sells,sold,[tickets|magazines|cups of lemonade|boxes of cookies],[posters|candles]"
    " / pick,picks,picked,[apples|berries|flowers|pears],[plums|beans]"
    " / collect,collects,collected,[cans|shells|leaves|signatures|eggs],[bottles|stones]"
    " / bake,bakes,baked,[cookies|pies|muffins|rolls],[cakes|tarts]"
    " / plant,plants,planted,[trees|seeds|bulbs],bushes / write,writes,wrote,[letters|pages|emails],poems"
    " / do,does,did,[push-ups|sit-ups|jumping jacks],[squats|crunches]"
    " / catch,catches,caught,[fish|crabs|fireflies],frogs / make,makes,made,[bracelets|cards|baskets],hats"
    " / deliver,delivers,delivered,[newspapers|parcels|pizzas],flyers"
    " / wash,washes,washed,[cars|dishes|windows],[shirts|towels] / take,takes,took,[photos|pictures],videos"
    " / fold,folds,folded,[paper cranes|shirts|napkins],towels / paint,paints,painted,[tiles|chairs],tables"
    " / find,finds,found,[seashells|golf balls|mushrooms],[starfish|feathers]"
    " / eat,eats,ate,[grapes|crackers|cherries],[nuts|raisins] / swim,swims,swam,[laps|lengths],races"
    " / recycle,recycles,recycled,[cans|bottles],newspapers / watch,watches,watched,[videos|episodes],movies",
    "periods": "first,second,third = on Monday,on Tuesday,on Wednesday / on Friday,on Saturday,on Sunday"
    " / in the morning,in the afternoon,in the evening / in March,in April,in May"
    " / in June,in July,in August / on the first day,on the second day,on the third day"
    " / in the first week,in the second week,in the third week / on Wednesday,on Thursday,on Friday",
    "crowds": "xs,place,came,left,come,leave,ys = "
    "[people|passengers|children],on the [bus|train|ferry],got on,got off,get on,get off,[seats|bags]"
    " / [birds|sparrows|crows],[in the tree|on the fence|on the roof],landed,flew away,land,fly away,nests"
    " / [ducks|swans|frogs],[in the pond|in the lake],arrived,swam away,arrive,swim away,[fish|turtles]"
    " / [cars|trucks|vans],in the [parking lot|garage],drove in,drove away,drive in,drive away,bicycles"
    " / [students|children|kids],in the [library|gym|park],came in,went home,come in,go home,benches"
    " / [customers|guests|visitors],in the [restaurant|museum|shop],arrived,left,arrive,leave,[tables|chairs]"
    " / [bees|butterflies|ladybugs],in the garden,flew in,flew away,fly in,fly away,[flowers|snails]"
    " / [boats|ships],in the harbor,sailed in,sailed away,sail in,sail away,seagulls",
    "kinds": "xs,ys,kind,place,zs = boys,girls,[children|students],[in the class|at the camp],teachers"
    " / girls,boys,[children|pupils],[on the playground|in the choir|at the school],parents"
    " / adults,children,people,[at the fair|in the theater|on the train|at the zoo],benches"
    " / men,women,people,[at the party|in the office|at the concert],tables"
    " / red marbles,blue marbles,marbles,in [the bag|the jar],buttons"
    " / green apples,red apples,apples,in the [basket|crate],pears / cows,sheep,animals,on the farm,tractors"
    " / roses,tulips,flowers,in the [garden|shop],bees / oaks,pines,trees,in the [park|forest],benches"
    " / fiction books,nonfiction books,books,[in the library|on the shelf],magazines"
    " / cats,dogs,animals,at the [shelter|pet store],cages / cars,trucks,vehicles,in the lot,trees"
    " / ducks,geese,birds,[at the lake|in the marsh],frogs / goldfish,guppies,fish,in the tank,plants"
    " / yellow balloons,white balloons,balloons,at the party,candles",
    "holders": "g,gs,xs,prep = shelf,shelves,[books|jars|toys],on / row,rows,[chairs|seats|trees|plants],in"
    " / table,tables,[guests|people|students],at / bus,buses,[students|passengers],on"
    " / team,teams,[players|children],on / page,pages,[stamps|photos|stickers],on / vase,vases,flowers,in"
    " / tray,trays,[cookies|eggs|cups],on / tank,tanks,fish,in / class,classes,[students|desks],in"
    " / floor,floors,[rooms|offices|apartments],on / necklace,necklaces,beads,on / tent,tents,campers,in"
    " / pile,piles,[coins|cards|bricks],in / cage,cages,[birds|hamsters],in / tree,trees,[apples|birds],in"
    " / plate,plates,[sandwiches|crackers],on / group,groups,[students|tourists|dancers],in",
    "materials": "stuff,u,one = [flour|sugar|rice|oats],cups,cup / [milk|juice|water|oil],liters,liter"
    " / [paint|lemonade|gasoline],gallons,gallon / [ribbon|rope|wire|fabric],meters,meter"
    " / [string|cloth|yarn],yards,yard / [apples|cheese|beef|clay|nuts],pounds,pound"
    " / [potatoes|sand|coffee|birdseed],kilograms,kilogram / [chocolate|butter|tea],ounces,ounce",
    "lengths": "u = meters / centimeters / feet / inches / yards / m / cm / ft",
    "journeys": "u,speed = miles,[miles per hour|mph|miles an hour]"
    " / [kilometers|km],[kilometers per hour|km/h]",
    "purchases": "item = bicycle / jacket / television / laptop / camera / guitar / sofa / tablet / desk"
    " / skateboard / phone / printer / tent / coat / microwave / keyboard / telescope / scooter / suitcase",
}

PHRASES = {
    "in_all": "[in all|altogether|in total|all together|in all|altogether]",
    "friend": "{his} [friend|sister|brother|cousin|neighbor|classmate|teacher|mom|dad|aunt|uncle|grandma]",
    "friends": "[friends|friends|classmates|cousins|students|children|neighbors|guests|teammates]",
    "then": "[then|then|later|after that,|next,|later,|||]",
    "at_first": "[at first|to begin with|at the start|originally|in the beginning|to start with|initially]",
    "fewer": "[fewer|fewer|fewer|less]",
    "shop": "[store|shop|market|supermarket|school fair|mall|corner shop|yard sale]",
    "equally": "[equally|evenly]",
    "each": "[each|each|every]",
    "much": "[how much|how much money|how much|how many dollars]",
    "bought": "[bought|bought|purchased|ordered|picked up]",
}


def draw_people(random: Random) -> dict[str, str]:
    (first, he, him, his), (second, *_), (third, *_) = random.sample(_PEOPLE, 3)
    return {"A": first, "B": second, "C": third, "he": he, "him": him, "his": his}


def draw_things(group: str, random: Random) -> dict[str, str]:
    """Three things of one kind, as `x1`, `y1`, `z1` in the singular and `xs`, `ys`, `zs` in the plural."""
    words: dict[str, str] = {}
    for slot, entry in zip("xyz", random.sample(random.choice(_GROUPS[group]).split(), 3), strict=True):
        singular, _, plural = entry.replace("_", " ").partition("/")
        words |= {f"{slot}1": singular, f"{slot}s": plural or _plural(singular)}
    return words


def _plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")

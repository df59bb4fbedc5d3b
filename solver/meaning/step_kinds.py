"""The catalogue of what a step can do."""

from enum import StrEnum, auto


class StepKind(StrEnum):
    """Each kind has its reason under [why] in the wording."""

    TOTAL = auto()  # 3 red + 5 blue
    REST = auto()  # 30 pupils − 12 boys
    GAIN = auto()  # had 8 + found 3
    LOSS = auto()  # had 8 − ate 3
    UNDO = auto()  # has 5 now + ate 3
    DIFFERENCE = auto()  # Ann's 8 − Bob's 5
    LARGER = auto()  # Bob's 5 + 3 more
    SMALLER = auto()  # Ann's 8 − 3 fewer
    TWICE_A_SIDE = auto()  # 50 in all + 10 more
    PRICE = auto()  # $3 each × 4 pens
    UNIT_PRICE = auto()  # $12 ÷ 4 pens
    QUANTITY = auto()  # $12 ÷ $3 each
    DISTANCE = auto()  # 60 km/h × 2 hours
    SPEED = auto()  # 120 km ÷ 2 hours
    TIME = auto()  # 120 km ÷ 60 km/h
    WORK = auto()  # 15 pages a day × 4 days
    WORK_RATE = auto()  # 1 ÷ 6 days
    WORK_TIME = auto()  # 1 ÷ (1/6 a day)
    GROUPS = auto()  # 6 in each box × 4 boxes
    EACH = auto()  # 24 eggs ÷ 4 boxes
    GROUPS_COUNT = auto()  # 24 eggs ÷ 6 in each box
    TIMES = auto()  # 5 × 3 times as many
    BASE_OF_TIMES = auto()  # 15 ÷ 3 times as many
    SHARE_OF = auto()  # 40 pupils × 25%
    BASE_OF_SHARE = auto()  # 10 pupils ÷ 25%
    WHAT_SHARE = auto()  # 10 pupils ÷ 40 pupils
    CHANGED_SHARE = auto()  # 1 + 20% more
    MORE_TIMES = auto()  # 3 times − 1
    BOTH_SHARES = auto()  # 1 + 3 times
    REST_SHARE = auto()  # 1 − 2/5 used
    INTEREST = auto()  # $50 a year × 3 years
    CONVERT = auto()  # 3 m × 100
    INTERVALS = auto()  # 9 trees − 1
    TREES = auto()  # 8 gaps + 1
    ROUND_UP = auto()  # 50 pupils in boats for 6
    ROUND_DOWN = auto()  # $50 for books at $6
    REMAINDER = auto()  # 50 mod 6
    GCD = auto()  # gcd(12, 18)
    LCM = auto()  # lcm(4, 6)
    RECTANGLE_AREA = auto()  # 5 long × 3 wide
    RECTANGLE_PERIMETER = auto()  # (5 + 3) × 2
    SQUARE_AREA = auto()  # side 4 × side 4
    SQUARE_PERIMETER = auto()  # side 4 × 4
    PARALLELOGRAM_AREA = auto()  # base 6 × height 4
    TRIANGLE_AREA = auto()  # base 6 × height 4 ÷ 2
    TRAPEZOID_AREA = auto()  # (3 + 5) × 4 ÷ 2
    CIRCLE_AREA = auto()  # π × 3²
    RING_AREA = auto()  # π × (5² − 3²)
    CIRCUMFERENCE = auto()  # π × diameter 6
    DIAMETER = auto()  # radius 3 × 2
    BOX_VOLUME = auto()  # 5 long × 2 high × 3 wide
    BOX_EDGES = auto()  # 5 + 3 + 2
    CUBE_VOLUME = auto()  # edge 3³
    CUBE_SURFACE = auto()  # face 9 × 6
    VOLUME = auto()  # base 12 × height 5
    CONE_VOLUME = auto()  # cylinder 60 ÷ 3
    SPHERE_VOLUME = auto()  # 4/3 × π × 3³
    SPHERE_SURFACE = auto()  # 4 × π × 3²
    PYTHAGORAS = auto()  # 3² + 4²
    ROOT = auto()  # √25
    LATERAL = auto()  # circumference 12 × height 5
    CUTS = auto()  # 5 pieces − 1
    FLIGHTS = auto()  # floor 5 − 1
    SCALE = auto()  # 3 cm ÷ (1 : 5000)
    PROPORTION = auto()  # shadow 50 × height 8 ÷ shadow 10
    COMPARE = auto()  # $52.80 against $50
    MEAN = auto()  # (3 + 4 + 8) ÷ 3
    MEDIAN = auto()  # the 4 of 3, 4, 8
    MODE = auto()  # the 3 of 3, 3, 8
    RANGE = auto()  # 8 − 3
    COUNT = auto()  # 4 and 8 are 2 even numbers
    CHANCE = auto()  # 2 of 3 numbers
    LATER = auto()  # 8:10 + 35 minutes
    EARLIER = auto()  # 8:10 − 35 minutes
    ELAPSED = auto()  # 8:10 − 7:35

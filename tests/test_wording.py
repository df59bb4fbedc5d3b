"""A name or a reason is shown only where it is true of its step. Each row has a fault that once was shown."""

import pytest
from conftest import taught

from solver.teaching.beats import beats

# A story, its formula, and words that its explanation must have.
ROWS = """
上个月用水10吨，这个月节约了10%，那小高家这个月用了多少吨水? | 10*(1-10%) | 答：小高家这个月
修一条路，甲队单独修完需要24天，乙队单独修完需要36天，两队合作多少天修完？ | 1/(1/24+1/36) | 求甲队每天完成
A batch needs 1/4 cup of milk. How much milk is needed for 3 batches? | 1/4*3 | 3/4 cup of milk
There are 40 eggs. A box holds 8. How many boxes does Jo need to hold every egg? | 40/8 | Jo needs 5 boxes to hold every egg
A cheese weighs 40 ounces. A wedge weighs 8 ounces. How many wedges can be cut? | 40/8 | 5 wedges can be cut
A plant was 12 cm tall and is now 20 cm tall. How much did the window plant grow? | 20-12 | Answer: 8 cm.
一场球赛19:30开始，进行了155分钟，什么时候结束？ | 19:30+155/60 | 答：22:05结束
A pencil costs 45p. How much do 6 pencils cost? | 45*6 | cost 270 pence.
Mia has 3 quarters and 4 dimes. How much money does she have? | 3*0.25+4*0.1 | she has $1.15
A batch needs 3/4 cup of milk. How much milk is needed for 6 batches? | 3/4*6 | 4 1/2 cups
A shop opens at 9:00 am and closes at 5:00 pm. How long is the shop open? | 17:00-9:00 | the shop is open for 8 hours
Tom sleeps from 9:30 pm to 6:15 am. How long does he sleep? | 24-21:30+6:15 | 2 h 30 min + 6 h 15 min = 8 h 45 min
火车9:45出发，13:10到达，路上用了多长时间？ | 13:10-9:45 | 答：路上用了3小时25分
Ana used 1 1/4 cups of flour and 1 1/2 cups of sugar. How many cups did she use? | (1+1/4)+(1+1/2) | she used 2 3/4 cups
A jug holds 2 1/4 cups. Jo drinks 3/4 cup. How many cups are left? | (2+1/4)-3/4 | there are 1 1/2 cups left
鸡兔共有45只，每只鸡有两条腿，每只兔子有四条腿，笼中共有100条腿。鸡有多少只？ | 45-(100-2*45)/(4-2) | 求每只四条腿的有多少只
圆柱形钢材长20分米，截成3段，表面积比原来增加37.68平方分米。体积是多少立方分米？ | 37.68/((3-1)*2)*20 | 求增加了几个截面
圆木长20分米，截成两段后，表面积增加了24分米2，体积是多少分米3？ | 24/2*20 | 一个截面的面积 24 ÷ 2 = 12（平方分米）
一种电脑先涨价25%，又降价10%，结果比原价贵700元。原价是多少元？ | 700/((1+25%)*(1-10%)-1) | 求比原来多百分之几
在直径20厘米的圆片中心剪下一个半径6厘米的圆，剩下的面积是多少？ | 3.14*(20/2)^2-3.14*6^2 | 求小圆的面积
在一张长32厘米，宽24厘米的长方形纸上能剪出多少个边长4厘米的正方形? | (32/4)*(24/4) | 答：长方形纸上能剪出48个
四月份加工零件350个，五月份是四月份的3倍．5月份比4月份多加工多少个？ | 350*3-350 | 答：5月份比4月份多加工700个
从家到图书馆，爸爸要8分钟，小明要10分钟，爸爸的速度比小明快百分之几？ | (1/8-1/10)/(1/10) | 求速度差
一份文稿，甲、乙合打要6小时完成，甲独打要10小时完成，乙单独打多少小时完成？ | 1/(1/6-1/10) | 求甲每小时完成
大棚有12垄，每垄栽36株，每株结8个瓜，一共结多少个？ | 12*36*8 | 12垄共多少株
3个星期生产378吨，平均每天生产多少吨？ | 378/(3*7) | 求3个星期是多少天
运来面粉、大米各8袋，每袋大米50千克，每袋面粉30千克。大米和面粉共多少千克？ | 8*50+8*30 | 8袋面粉共多少千克
一本书420页，小红已经看了180页，剩下的10天看完，每天看多少页？ | (420-180)/10 | 求看了180页后还剩多少页
某商店将定价50元的书降价20%出售，现价多少元？ | 50*(1-20%) | 求降价20%后是原来的百分之几
每个小组有6人，每人捐4本，7个小组捐多少本？ | 6*4*7 | 每个小组一共多少本
4名同学种了12棵，55名同学种多少棵？ | 12/4*55 | 平均每人种多少棵
明明有42张邮票，芳芳比他少15张，两人共有多少张？ | 42-15+42 | 芳芳有多少张
参加书法比赛的有56人，美术组比参加书法比赛的2倍少15人，美术组有多少人？ | 56*2-15 | 求参加书法比赛的2倍
计划每天修200米，3天修完。实际每天少修50米，实际用了多少天？ | 200*3/(200-50) | 实际每天修多少米
栽月季花240棵，再加上16棵就是丁香花的2倍，丁香花有多少棵？ | (240+16)/2 | 先求一共有多少棵
存入10000元，定期三年，年利率4%，到期可取回多少元？ | 10000+10000*4%*3 | 再求利息是多少元
工资4200元，超出3500元的部分要缴5%的个人所得税，应缴多少元？ | (4200-3500)*5% | 应纳税的部分
已修了全长的38%，再修36米正好修完全长的一半，全长多少米？ | 36/(1/2-38%) | 36米对应的分率 1/2 − 38% = 12%
预交话费100元，月租费18元，通话费21元，还剩多少元？ | 100-18-21 | 去掉18元后还剩多少元
养牛200头，马320匹，马比牛多几分之几？ | (320-200)/200 | 相差多少
鱼缸长8分米，宽3分米，高5分米，能装多少立方分米的水？ | 8*3*5 | 先求底面积
水池长6米，宽3米，蓄水36立方米，水的深度是池深的一半，池深多少米？ | 36/(6*3*(1/2)) | 18与1/2的积
有15辆自行车和12辆三轮车，一共有多少个车轮？ | 15*2+12*3 | 15辆自行车共多少个
有3600元，每位学生资助900元，可资助几名学生？ | 3600/900 | 总价 ÷ 单价 = 数量
做了33个玩具，平均分给3个班，每班分得几个？ | 33/3 | 总数 ÷ 份数 = 每份数
苹果有48筐，梨有6筐，苹果是梨的多少倍？ | 48/6 | 48 ÷ 6 = 8 比较量
一条路1200米，甲队每天修120米，乙队每天修80米，几天修完？ | 1200/(120+80) | 总数 ÷ 每份数
上午8时开出，每小时行55千米，晚上6时到达，两地有多远吗？ | (18-8)*55 | 10 × 55 = 550
狗重50千克，猪重200千克，猪比狗多重了多少千克？ | 200-50 | 答：猪比狗多重了150千克。
长方形的周长是100厘米，长是宽的1.5倍，宽是多少厘米？ | 2(x+y)=100; x=1.5y; y | 设长为x。
甲厂抽检400件，合格394件；乙厂抽检250件，合格245件。哪个厂的合格率更高？ | max(394/400, 245/250) | 答：甲厂的合格率更高。
套餐一：月租20元，通话：每分钟0.1元；套餐二：每分钟0.3元。打150分钟，哪种套餐便宜？ | min(0.1*150+20, 0.3*150) | 答：套餐一便宜。
水果店运来苹果200千克，比梨少20%，运来梨多少千克？ | 200/(1-20%) | 苹果是梨的百分之几
中年级去了97人，高年级去的人数是中年级的2倍，一共去了多少人？ | 97+97*2 | 高年级去的人数是多少人
要批改48篇作文，已经批改了12篇，每小时批改6篇，还要几小时？ | (48-12)/6 | 批改了12篇后还剩多少篇
3个袋子装了174个，348个酒瓶需要多少个袋子？ | 348/(174/3) | 平均每个袋子装多少个
4位老师带182名学生去春游，平均坐6辆车，每辆车坐多少人？ | (4+182)/6 | 一共有多少人
路的两旁每隔10米装一盏灯，一共装了120盏，这条路有多少米？ | 10*(120/2-1) | 有多少个间隔
Haley had 13 trees. After a storm 6 died. How many more trees survived than died? | 13-6-6 | the number of trees left 13 − 6
足球每个46元，篮球每个58元。买2个篮球和2个足球，应付多少元？ | 46*2+58*2 | 2个足球的总价 46 × 2
泳池长50米，小明游了2个来回，一共游了多少米？ | 50*2*2 | 往返一次是多少米
3只燕子4天吃害虫600只，每只燕子每天吃多少只？ | 600/3/4 | 平均每只燕子
甲队每天修25米，乙队每天修的是甲队的2倍，合修2250米要多少天？ | 2250/(25+25*2) | 甲队和乙队每天一共多少米
Find the simple interest after 4 years on $800 at a rate of 5%. | 4*800*5% | 4 × 800 × 5% = $160 principal × rate × time
Find the rate if a principal of $5,000 earned $1,350 interest in 6 years. | 1350/(5000*6) | the rate is 4.5%
Last year Jo's salary was $42,000. This year her salary was $37,800. Find the percent decrease. | (42000-37800)/42000 | the amount of the change
Find the ratio of the first length to the second length: 1 foot to 54 inches. | 1/(54/12) | the number of feet in 54 inches
Linda drinks 560 milligrams of potassium. How many grams is that in 30 days? | 560*30/1000 | 16800 milligrams
Al is 160 cm tall. Bo is 95 cm tall. How much taller, in cm, is Al than Bo? | 160-95 | Al is 65 cm taller than Bo
A circle has radius 50 inches. Approximate its area. | 3.14*50^2 | its area is 7850 square inches
3 pens cost $13. What is the price of one pen? | 13/3 | is about $4.33
A mechanic uses 5 quarts of oil per car and services 18 cars. How many gallons does he use? | 5*18/4 | the number of quarts for 18 cars
Maya and Luis have 74 marbles. Maya has 12 more than Luis. How many marbles does each have? | x+y=74; x-y=12; x; y | the number of marbles that Luis has is 31
A trapezoid has an area of 150 square inches, a height of 12 inches and one base of 8 inches. Find the other base. | 2*150/12-8 | the two bases together
一条走廊长24米，每隔3米放一盆花，两端都要放，一共要放多少盆花？ | 24/3+1 | 先求有多少个间隔
用31.4米长的篱笆围成一个圆形鸡场，面积是多少平方米？ | 3.14*(31.4/3.14/2)^2 | 先求直径
菜地的长是24米，长是宽的2倍，周长是多少？ | (24/2+24)*2 | 再求长与宽的和
爷爷有浓度为16%的糖水50克，要稀释成10%的糖水，需加水多少克？ | 16%*50/10%-50 | 先求50克的16%是多少克
两地相距600千米，两车每小时共行100千米，几小时后，两车相遇？ | 600/100 | 答：6小时后，两车相遇。
织布机每台每小时织布8米，6台织布机24小时可以织布多少米？ | 8*6*24 | 每小时共多少米
100千克海水可制盐4千克，1500千克海水可制盐多少千克？ | 4/100*1500 | 4千克是100千克的几分之几
For a cube with side 3 yards, find the volume of the cube. | 3*3*3 | the volume of the cube is 27 cubic yards
Find the interest earned after 4 years on $2,250 at a rate of 5%. | 2250*5%*4 | on $2,250 at a rate of 5% is $450
Find the volume of a sphere with a radius of 1 foot. | 4/3*3.14*1^3 | is about 4.19 cubic feet
Ray spent $6.50, $7.25 and $4.25. Find the mean of how much he spent each day. | (6.5+7.25+4.25)/3 | 18 ÷ 3 = $6
A rug has an area of 80 square feet. The width is 5 feet less than the length. Find the length. | x*y=80; x=y-5; y | by the quadratic formula
The perimeter of a yard is 160 feet. The length is 10 feet more than the width. Find the length and the width. | 2(x+y)=160; x=y+10; x; y | the length is 45 feet; the width is 35 feet
Al needs 4 hours and his mother 6 hours. Al drives 20 miles per hour faster than his mother. Find Al's speed and his mother's speed. | 4x=6y; x=y+20; x; y | his mother’s speed is 40 miles per hour
A boat goes 140 miles down in the time that it goes 92 miles up. The current is 6 mph. What is the speed of the boat? | 140/(x+6)=92/(x-6); x | is 29 miles per hour
A tax of $1,800 is 3% of the value of a house. What is the value of the house? | 3%*x=1800; x | is $60,000
Jo has $2.60 in dimes and nickels. The number of dimes is 14 more than the number of nickels. How many of each? | 0.05x+0.1y=2.6; y=x+14; x; y | the number of nickels is 8;
Twice a number plus 3 times a second number is 22. 3 times the first plus 4 times the second is 31. Find the numbers. | 2x+3y=22; 3x+4y=31; x; y | Let x be the first number.
Twice a number plus 3 times a second number is 22. 3 times the first plus 4 times the second is 31. Find the numbers. | 2x+3y=22; 3x+4y=31; x; y | 2x + 3 × 4 = 22
Jake's dad is 6 more than 3 times Jake's age. The sum of their ages is 42. Find their ages. | x=3y+6; x+y=42; x; y | Jake's dad’s age
Al can wash a wall in 2 hours and Bo in 7 hours. How long would it take them working together? | (1/2+1/7)*x=1; x | 9/14 × x = 1
Al can wash a wall in 3 hours and Bo in 6 hours. How long would it take them working together? | 1/(1/3+1/6) | it would take them 2 hours working together
Al paid $1,026 in interest for a 4-year loan at 13.5% interest. How much did he borrow? | 1026/(4*13.5%) | 4 × 13.5% = 54%
Pay increased from $16.25 to $17.55. Find the percent increase. | (17.55-16.25)/16.25 | 1.30 ÷ 16.25 = 8%
A $695 freezer is $208.50 off. Find the discount rate. | 208.5/695 | the discount rate is 30%
Al is 6 feet tall and his shadow is 8 feet long. A tree's shadow is 32 feet long. Find the height of the tree. | 6*32/8 | the product of 6 and 32
Lydia buys 2 tickets for $9 each. How much did the tickets cost Lydia in all? | 2*9 | cost Lydia $18 in all
The bus leaves at 8:10 and takes 55 minutes. The tram leaves at 8:25 and takes 35 minutes. Which arrives first? | min(49/6+55/60, 101/12+35/60) | the tram arrives first
一月份节约用电3万度，二月份节约用电5万度，三月份比这两个月的总数少2万度，三月份节约多少万度？ | 3+5-2 | 一月份节约用电和二月份节约用电一共
三年级有28人，四年级参加的人数是三年级的3倍，五年级比两个年级的总人数少7人，五年级有多少人？ | 28*3+28-7 | 求四年级和三年级一共
4名老师带领72名学生去参观，成人票每张15元，学生票每张8元，需要多少元？ | 4*15+72*8 | 求72名学生共多少元
4个小朋友要折80只纸鹤，每人已折了19只，还要折多少只？ | 80-4*19 | 求4个小朋友共多少只
6个年级去春游，每个年级租4辆车，每辆车坐38人，有多少人参加？ | 6*(4*38) | 求每个年级一共多少人
一件上衣173元，一条裤子127元，买20套需要多少钱？ | (173+127)*20 | 求上衣和裤子一共
今年小红14岁，爸爸41岁。几年前爸爸的年龄是小红的4倍？ | (4*14-41)/(4-1) | 先求4与14的积
小刚家收入150000元，把收入的40%存入银行一年，年利率是3%，应得利息多少元？ | 150000*40%*3% | 求150000元的40%是多少元
每人发8本，还多出72本，每人发11本，还差27本，一共有多少人？ | (72+27)/(11-8) | 求总数相差多少本
每人发8本，还多出72本，每人发11本，还差27本，一共有多少人？ | (72+27)/(11-8) | 求每人相差多少本
44名同学租了10条船，大船每条坐6人，小船每条坐4人，大船有几条？ | (44-10*4)/(6-4) | 假设每条都是4人，一共有多少人
两车相向而行，甲车行完全程要4小时，乙车要6小时，几小时相遇？ | 1/(1/4+1/6) | 每小时一共行全程的几分之几
两车相向而行，4小时相遇，乙车行完全程要9小时，甲车每小时行90千米，两地相距多少千米？ | 90/(1/4-1/9) | 两地相距多少千米 90 ÷ 5/36 = 648（千米）  综合算式
两地相距568千米，两车相对开出，2小时相遇，甲车每小时行154千米，乙车每小时行多少千米？ | 568/2-154 | 先求速度和
上午运来156袋大米，每袋25千克，下午又运来同样的大米86袋，共运来多少千克？ | (156+86)*25 | 先求一共有多少袋
三年级有学生42人。男生是23人，其余的是女生。男生比女生多几人？ | 23-(42-23) | 去掉23人后还剩多少人
共植树80棵，4棵没有成活，成活率是多少？ | (80-4)/80 | 去掉4棵后还剩多少棵
在300米的河堤上每隔15米栽一棵树，两端都栽，一共要栽多少棵？ | 300/15+1 | 300 ÷ 15 = 20 总数
车轮的直径是0.8米，每分钟转150周，通过3768米的大桥需几分钟？ | 3768/(3.14*0.8*150) | 每分钟一共多少米
一个正方体的棱长之和是36分米，体积是多少立方分米？ | (36/12)^3 | 先求棱长 36 ÷ 12 = 3（分米）
生产一批零件，6天生产了任务的30%，完成这批零件还需多少天？ | (1-30%)/(30%/6) | 平均每天完成百分之几 30% ÷ 6 = 5%
无盖鱼缸长6分米，宽4分米，高3分米，需要多少平方分米玻璃？ | 6*4+(6*3+4*3)*2 | 再求侧面积
每头牛每天吃草12千克，15头牛20天一共吃草多少千克？ | 12*15*20 | 每天共多少千克
一件衣服34元，一条裤子16元，买83套校服需要多少钱？ | 34*83+16*83 | 83条裤子的总价
每天看10页，18天看完。如果6天看完，每天看多少页？ | 6x=10*18; x | 化简 6x = 180
甲乙两数的比是8:5，乙数是25，甲数多少？ | 25/5*8 | 答：甲数是40。
晴天每天耕20亩，8天耕了112亩，这几天中少耕了多少亩？ | 20*8-112 | 答：这几天中少耕了48亩。
小红花了12元，小猛花了15元，两人平均每人花多少元？ | (12+15)/2 | 小红和小猛一共
求12，15，9的平均数。 | (12+15+9)/3 | 答：12，15，9的平均数是12。
Find the mean of 12, 15, 9 | mean(12, 15, 9) | Find the mean of 12, 15, 9 (12
A class has 12 boys and 18 girls. What is the ratio of boys to girls? | 12/18 | 12 : 18 = 2 : 3 write the amounts
A film starts at 2:45 pm and ends at 4:20 pm. How many minutes long is it? | 60*(16:20-14:45) | 4:20 pm − 2:45 pm = 95 minutes end time
A film starts at 11:40 am and lasts 95 minutes. What time does it end? | 11:40+95/60 | Answer: 1:15 pm.
Which is larger, 3/4 or 2/3? | max(3/4, 2/3) | Answer: 3/4 is larger.
"""


@pytest.mark.parametrize(
    ("text", "formula", "words"), [row.split(" | ") for row in ROWS.strip().splitlines()]
)
def test_the_explanation_has_these_words(text, formula, words):
    told = " ".join(" ".join((beat.title, *beat.lines, beat.why)) for beat in beats(taught(text, formula)))
    assert words in told

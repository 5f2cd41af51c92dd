-- Running games as the bot wrote them under schema 1. Never edit this file.
INSERT INTO games VALUES ('c1s6lrrwszr4', 'guess', 'channel:100', '8388608', FALSE, 3, '{"format":1,"language":"en","moved":"2026-05-01T12:00:00Z","movers":[1,0],"handled":["c1s6lrrwszr4","c1s6lrs4aosg","c1s6lrs6sl4x"],"state":{"game":{"max":1000,"secret":320,"low":2,"high":999,"count":2},"tries":[{"number":"1","answer":"low","seat":1},{"number":"1000","answer":"high","seat":0}]}}', 1777636800000);
INSERT INTO games VALUES ('c1s6lrs6sl4z', 'mines', 'channel:100', '8388608', FALSE, 4, '{"format":1,"language":"de","moved":"2026-05-01T12:00:00Z","movers":[0,1],"handled":["c1s6lrs6sl4z","c1s6lrt399mq","c1s6lrtd8v0h","c1s6lrti8npd"],"state":{"game":{"width":10,"height":10,"mines":20,"cells":".**..*.....*.......*..!*..*.....ooooo*..**ooooo.....ooooo..**.*..*...............*......**.....*.*..","status":"running"},"marking":true,"frame":"C3","began":"2026-05-01T12:00:00Z","clicks":2,"opened":{"0":15,"1":0}}}', 1777636800000);
INSERT INTO games VALUES ('c1s6lrts8934', 'mines', 'user:7002', '8388608', TRUE, 2, '{"format":1,"language":"en","moved":"2026-05-01T12:00:00Z","movers":[0],"handled":["c1s6lrts8934","c1s6lrtuq5fk"],"state":{"game":{"width":5,"height":5,"mines":5,"cells":"...*.*ooo**oooo.oooo*oooo","status":"running"},"frame":"A1","began":"2026-05-01T12:00:00Z","clicks":1,"opened":{"0":15}}}', 1777636800000);
INSERT INTO games VALUES ('c1s6lrtuq5fl', 'race', NULL, '8388608', FALSE, 1, '{"format":1,"language":"en","moved":"2026-05-01T12:00:00Z","handled":["c1s6lrtuq5fl"],"state":{"match":{"squads":[{"name":"Crypt","investments":[{"race":"undead","amount":1000},{"race":"orc","amount":1000}]},{"investments":[{"race":"human","amount":1000},{"race":"elf","amount":1000}]}],"ghosts":true,"seed":539256683,"rules":1}}}', 1777636800000);
INSERT INTO players VALUES ('c1s6lrrwszr4', 0, '7001');
INSERT INTO players VALUES ('c1s6lrrwszr4', 1, '7002');
INSERT INTO players VALUES ('c1s6lrs6sl4z', 0, '7003');
INSERT INTO players VALUES ('c1s6lrs6sl4z', 1, '7002');
INSERT INTO players VALUES ('c1s6lrts8934', 0, '7002');
INSERT INTO players VALUES ('c1s6lrtuq5fl', 0, '7001');

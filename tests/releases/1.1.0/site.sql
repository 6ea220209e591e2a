BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(2,1,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(3,1,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(4,1,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(5,2,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(6,2,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(7,2,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(8,2,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(9,3,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(10,3,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(11,3,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(12,3,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(13,4,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(14,4,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(15,4,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(16,4,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(17,5,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(18,5,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(19,5,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(20,5,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(21,6,'add_hero','Can add hero');
INSERT INTO "auth_permission" VALUES(22,6,'change_hero','Can change hero');
INSERT INTO "auth_permission" VALUES(23,6,'delete_hero','Can delete hero');
INSERT INTO "auth_permission" VALUES(24,6,'view_hero','Can view hero');
INSERT INTO "auth_permission" VALUES(25,7,'add_heroevent','Can add hero event');
INSERT INTO "auth_permission" VALUES(26,7,'change_heroevent','Can change hero event');
INSERT INTO "auth_permission" VALUES(27,7,'delete_heroevent','Can delete hero event');
INSERT INTO "auth_permission" VALUES(28,7,'view_heroevent','Can view hero event');
INSERT INTO "auth_permission" VALUES(29,8,'add_savedsheet','Can add saved sheet');
INSERT INTO "auth_permission" VALUES(30,8,'change_savedsheet','Can change saved sheet');
INSERT INTO "auth_permission" VALUES(31,8,'delete_savedsheet','Can delete saved sheet');
INSERT INTO "auth_permission" VALUES(32,8,'view_savedsheet','Can view saved sheet');
INSERT INTO "auth_permission" VALUES(33,9,'add_signinlink','Can add sign in link');
INSERT INTO "auth_permission" VALUES(34,9,'change_signinlink','Can change sign in link');
INSERT INTO "auth_permission" VALUES(35,9,'delete_signinlink','Can delete sign in link');
INSERT INTO "auth_permission" VALUES(36,9,'view_signinlink','Can view sign in link');
INSERT INTO "auth_permission" VALUES(37,10,'add_receipt','Can add receipt');
INSERT INTO "auth_permission" VALUES(38,10,'change_receipt','Can change receipt');
INSERT INTO "auth_permission" VALUES(39,10,'delete_receipt','Can delete receipt');
INSERT INTO "auth_permission" VALUES(40,10,'view_receipt','Can view receipt');
INSERT INTO "auth_permission" VALUES(41,11,'add_adventure','Can add adventure');
INSERT INTO "auth_permission" VALUES(42,11,'change_adventure','Can change adventure');
INSERT INTO "auth_permission" VALUES(43,11,'delete_adventure','Can delete adventure');
INSERT INTO "auth_permission" VALUES(44,11,'view_adventure','Can view adventure');
INSERT INTO "auth_permission" VALUES(45,12,'add_adventurepicture','Can add adventure picture');
INSERT INTO "auth_permission" VALUES(46,12,'change_adventurepicture','Can change adventure picture');
INSERT INTO "auth_permission" VALUES(47,12,'delete_adventurepicture','Can delete adventure picture');
INSERT INTO "auth_permission" VALUES(48,12,'view_adventurepicture','Can view adventure picture');
INSERT INTO "auth_permission" VALUES(49,13,'add_picture','Can add picture');
INSERT INTO "auth_permission" VALUES(50,13,'change_picture','Can change picture');
INSERT INTO "auth_permission" VALUES(51,13,'delete_picture','Can delete picture');
INSERT INTO "auth_permission" VALUES(52,13,'view_picture','Can view picture');
INSERT INTO "auth_permission" VALUES(53,14,'add_playsession','Can add play session');
INSERT INTO "auth_permission" VALUES(54,14,'change_playsession','Can change play session');
INSERT INTO "auth_permission" VALUES(55,14,'delete_playsession','Can delete play session');
INSERT INTO "auth_permission" VALUES(56,14,'view_playsession','Can view play session');
INSERT INTO "auth_permission" VALUES(57,15,'add_presence','Can add presence');
INSERT INTO "auth_permission" VALUES(58,15,'change_presence','Can change presence');
INSERT INTO "auth_permission" VALUES(59,15,'delete_presence','Can delete presence');
INSERT INTO "auth_permission" VALUES(60,15,'view_presence','Can view presence');
INSERT INTO "auth_permission" VALUES(61,16,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(62,16,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(63,16,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(64,16,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(65,17,'add_table','Can add table');
INSERT INTO "auth_permission" VALUES(66,17,'change_table','Can change table');
INSERT INTO "auth_permission" VALUES(67,17,'delete_table','Can delete table');
INSERT INTO "auth_permission" VALUES(68,17,'view_table','Can view table');
INSERT INTO "auth_permission" VALUES(69,18,'add_seating','Can add seating');
INSERT INTO "auth_permission" VALUES(70,18,'change_seating','Can change seating');
INSERT INTO "auth_permission" VALUES(71,18,'delete_seating','Can delete seating');
INSERT INTO "auth_permission" VALUES(72,18,'view_seating','Can view seating');
INSERT INTO "auth_permission" VALUES(73,19,'add_ownchart','Can add chart');
INSERT INTO "auth_permission" VALUES(74,19,'change_ownchart','Can change chart');
INSERT INTO "auth_permission" VALUES(75,19,'delete_ownchart','Can delete chart');
INSERT INTO "auth_permission" VALUES(76,19,'view_ownchart','Can view chart');
INSERT INTO "auth_permission" VALUES(77,20,'add_note','Can add note');
INSERT INTO "auth_permission" VALUES(78,20,'change_note','Can change note');
INSERT INTO "auth_permission" VALUES(79,20,'delete_note','Can delete note');
INSERT INTO "auth_permission" VALUES(80,20,'view_note','Can view note');
INSERT INTO "auth_permission" VALUES(81,21,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(82,21,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(83,21,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(84,21,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(85,22,'add_step','Can add step');
INSERT INTO "auth_permission" VALUES(86,22,'change_step','Can change step');
INSERT INTO "auth_permission" VALUES(87,22,'delete_step','Can delete step');
INSERT INTO "auth_permission" VALUES(88,22,'view_step','Can view step');
INSERT INTO "auth_permission" VALUES(89,23,'add_chartbody','Can add chart body');
INSERT INTO "auth_permission" VALUES(90,23,'change_chartbody','Can change chart body');
INSERT INTO "auth_permission" VALUES(91,23,'delete_chartbody','Can delete chart body');
INSERT INTO "auth_permission" VALUES(92,23,'view_chartbody','Can view chart body');
INSERT INTO "auth_permission" VALUES(93,24,'add_scene','Can add scene');
INSERT INTO "auth_permission" VALUES(94,24,'change_scene','Can change scene');
INSERT INTO "auth_permission" VALUES(95,24,'delete_scene','Can delete scene');
INSERT INTO "auth_permission" VALUES(96,24,'view_scene','Can view scene');
INSERT INTO "auth_permission" VALUES(97,25,'add_clock','Can add clock');
INSERT INTO "auth_permission" VALUES(98,25,'change_clock','Can change clock');
INSERT INTO "auth_permission" VALUES(99,25,'delete_clock','Can delete clock');
INSERT INTO "auth_permission" VALUES(100,25,'view_clock','Can view clock');
INSERT INTO "auth_permission" VALUES(101,26,'add_interest','Can add interest');
INSERT INTO "auth_permission" VALUES(102,26,'change_interest','Can change interest');
INSERT INTO "auth_permission" VALUES(103,26,'delete_interest','Can delete interest');
INSERT INTO "auth_permission" VALUES(104,26,'view_interest','Can view interest');
INSERT INTO "auth_permission" VALUES(105,27,'add_pushkey','Can add push key');
INSERT INTO "auth_permission" VALUES(106,27,'change_pushkey','Can change push key');
INSERT INTO "auth_permission" VALUES(107,27,'delete_pushkey','Can delete push key');
INSERT INTO "auth_permission" VALUES(108,27,'view_pushkey','Can view push key');
INSERT INTO "auth_permission" VALUES(109,28,'add_device','Can add device');
INSERT INTO "auth_permission" VALUES(110,28,'change_device','Can change device');
INSERT INTO "auth_permission" VALUES(111,28,'delete_device','Can delete device');
INSERT INTO "auth_permission" VALUES(112,28,'view_device','Can view device');
INSERT INTO "auth_permission" VALUES(113,29,'add_webhook','Can add webhook');
INSERT INTO "auth_permission" VALUES(114,29,'change_webhook','Can change webhook');
INSERT INTO "auth_permission" VALUES(115,29,'delete_webhook','Can delete webhook');
INSERT INTO "auth_permission" VALUES(116,29,'view_webhook','Can view webhook');
INSERT INTO "auth_permission" VALUES(117,30,'add_outgoing','Can add outgoing');
INSERT INTO "auth_permission" VALUES(118,30,'change_outgoing','Can change outgoing');
INSERT INTO "auth_permission" VALUES(119,30,'delete_outgoing','Can delete outgoing');
INSERT INTO "auth_permission" VALUES(120,30,'view_outgoing','Can view outgoing');
INSERT INTO "auth_permission" VALUES(121,31,'add_relayed','Can add relayed');
INSERT INTO "auth_permission" VALUES(122,31,'change_relayed','Can change relayed');
INSERT INTO "auth_permission" VALUES(123,31,'delete_relayed','Can delete relayed');
INSERT INTO "auth_permission" VALUES(124,31,'view_relayed','Can view relayed');
INSERT INTO "auth_permission" VALUES(125,32,'add_readposition','Can add read position');
INSERT INTO "auth_permission" VALUES(126,32,'change_readposition','Can change read position');
INSERT INTO "auth_permission" VALUES(127,32,'delete_readposition','Can delete read position');
INSERT INTO "auth_permission" VALUES(128,32,'view_readposition','Can view read position');
INSERT INTO "auth_permission" VALUES(129,33,'add_publication','Can add publication');
INSERT INTO "auth_permission" VALUES(130,33,'change_publication','Can change publication');
INSERT INTO "auth_permission" VALUES(131,33,'delete_publication','Can delete publication');
INSERT INTO "auth_permission" VALUES(132,33,'view_publication','Can view publication');
INSERT INTO "auth_permission" VALUES(133,34,'add_gear','Can add gear');
INSERT INTO "auth_permission" VALUES(134,34,'change_gear','Can change gear');
INSERT INTO "auth_permission" VALUES(135,34,'delete_gear','Can delete gear');
INSERT INTO "auth_permission" VALUES(136,34,'view_gear','Can view gear');
INSERT INTO "auth_permission" VALUES(137,35,'add_roll','Can add roll');
INSERT INTO "auth_permission" VALUES(138,35,'change_roll','Can change roll');
INSERT INTO "auth_permission" VALUES(139,35,'delete_roll','Can delete roll');
INSERT INTO "auth_permission" VALUES(140,35,'view_roll','Can view roll');
INSERT INTO "auth_permission" VALUES(141,36,'add_room','Can add room');
INSERT INTO "auth_permission" VALUES(142,36,'change_room','Can change room');
INSERT INTO "auth_permission" VALUES(143,36,'delete_room','Can delete room');
INSERT INTO "auth_permission" VALUES(144,36,'view_room','Can view room');
INSERT INTO "auth_permission" VALUES(145,37,'add_dungeon','Can add dungeon');
INSERT INTO "auth_permission" VALUES(146,37,'change_dungeon','Can change dungeon');
INSERT INTO "auth_permission" VALUES(147,37,'delete_dungeon','Can delete dungeon');
INSERT INTO "auth_permission" VALUES(148,37,'view_dungeon','Can view dungeon');
INSERT INTO "auth_permission" VALUES(149,38,'add_trait','Can add Trait');
INSERT INTO "auth_permission" VALUES(150,38,'change_trait','Can change Trait');
INSERT INTO "auth_permission" VALUES(151,38,'delete_trait','Can delete Trait');
INSERT INTO "auth_permission" VALUES(152,38,'view_trait','Can view Trait');
INSERT INTO "auth_permission" VALUES(153,39,'add_secret','Can add Secret');
INSERT INTO "auth_permission" VALUES(154,39,'change_secret','Can change Secret');
INSERT INTO "auth_permission" VALUES(155,39,'delete_secret','Can delete Secret');
INSERT INTO "auth_permission" VALUES(156,39,'view_secret','Can view Secret');
INSERT INTO "auth_permission" VALUES(157,40,'add_injury','Can add injury');
INSERT INTO "auth_permission" VALUES(158,40,'change_injury','Can change injury');
INSERT INTO "auth_permission" VALUES(159,40,'delete_injury','Can delete injury');
INSERT INTO "auth_permission" VALUES(160,40,'view_injury','Can view injury');
INSERT INTO "auth_permission" VALUES(161,41,'add_vitals','Can add vitals');
INSERT INTO "auth_permission" VALUES(162,41,'change_vitals','Can change vitals');
INSERT INTO "auth_permission" VALUES(163,41,'delete_vitals','Can delete vitals');
INSERT INTO "auth_permission" VALUES(164,41,'view_vitals','Can view vitals');
INSERT INTO "auth_permission" VALUES(165,42,'add_foe','Can add foe');
INSERT INTO "auth_permission" VALUES(166,42,'change_foe','Can change foe');
INSERT INTO "auth_permission" VALUES(167,42,'delete_foe','Can delete foe');
INSERT INTO "auth_permission" VALUES(168,42,'view_foe','Can view foe');
INSERT INTO "auth_permission" VALUES(169,43,'add_keptfoe','Can add kept foe');
INSERT INTO "auth_permission" VALUES(170,43,'change_keptfoe','Can change kept foe');
INSERT INTO "auth_permission" VALUES(171,43,'delete_keptfoe','Can delete kept foe');
INSERT INTO "auth_permission" VALUES(172,43,'view_keptfoe','Can view kept foe');
INSERT INTO "auth_permission" VALUES(173,44,'add_houserules','Can add house rules');
INSERT INTO "auth_permission" VALUES(174,44,'change_houserules','Can change house rules');
INSERT INTO "auth_permission" VALUES(175,44,'delete_houserules','Can delete house rules');
INSERT INTO "auth_permission" VALUES(176,44,'view_houserules','Can view house rules');
INSERT INTO "auth_permission" VALUES(177,45,'add_debility','Can add debility');
INSERT INTO "auth_permission" VALUES(178,45,'change_debility','Can change debility');
INSERT INTO "auth_permission" VALUES(179,45,'delete_debility','Can delete debility');
INSERT INTO "auth_permission" VALUES(180,45,'view_debility','Can view debility');
INSERT INTO "auth_permission" VALUES(181,46,'add_roll','Can add roll');
INSERT INTO "auth_permission" VALUES(182,46,'change_roll','Can change roll');
INSERT INTO "auth_permission" VALUES(183,46,'delete_roll','Can delete roll');
INSERT INTO "auth_permission" VALUES(184,46,'view_roll','Can view roll');
INSERT INTO "auth_permission" VALUES(185,47,'add_story','Can add story');
INSERT INTO "auth_permission" VALUES(186,47,'change_story','Can change story');
INSERT INTO "auth_permission" VALUES(187,47,'delete_story','Can delete story');
INSERT INTO "auth_permission" VALUES(188,47,'view_story','Can view story');
INSERT INTO "auth_permission" VALUES(189,48,'add_trait','Can add trait');
INSERT INTO "auth_permission" VALUES(190,48,'change_trait','Can change trait');
INSERT INTO "auth_permission" VALUES(191,48,'delete_trait','Can delete trait');
INSERT INTO "auth_permission" VALUES(192,48,'view_trait','Can view trait');
INSERT INTO "auth_permission" VALUES(193,49,'add_foresight','Can add Foresight die');
INSERT INTO "auth_permission" VALUES(194,49,'change_foresight','Can change Foresight die');
INSERT INTO "auth_permission" VALUES(195,49,'delete_foresight','Can delete Foresight die');
INSERT INTO "auth_permission" VALUES(196,49,'view_foresight','Can view Foresight die');
INSERT INTO "auth_permission" VALUES(197,50,'add_houserule','Can add house rule');
INSERT INTO "auth_permission" VALUES(198,50,'change_houserule','Can change house rule');
INSERT INTO "auth_permission" VALUES(199,50,'delete_houserule','Can delete house rule');
INSERT INTO "auth_permission" VALUES(200,50,'view_houserule','Can view house rule');
INSERT INTO "auth_permission" VALUES(201,51,'add_mind','Can add mind');
INSERT INTO "auth_permission" VALUES(202,51,'change_mind','Can change mind');
INSERT INTO "auth_permission" VALUES(203,51,'delete_mind','Can delete mind');
INSERT INTO "auth_permission" VALUES(204,51,'view_mind','Can view mind');
INSERT INTO "auth_permission" VALUES(205,52,'add_motif','Can add motif');
INSERT INTO "auth_permission" VALUES(206,52,'change_motif','Can change motif');
INSERT INTO "auth_permission" VALUES(207,52,'delete_motif','Can delete motif');
INSERT INTO "auth_permission" VALUES(208,52,'view_motif','Can view motif');
INSERT INTO "auth_permission" VALUES(209,53,'add_scene','Can add scene');
INSERT INTO "auth_permission" VALUES(210,53,'change_scene','Can change scene');
INSERT INTO "auth_permission" VALUES(211,53,'delete_scene','Can delete scene');
INSERT INTO "auth_permission" VALUES(212,53,'view_scene','Can view scene');
INSERT INTO "auth_permission" VALUES(213,54,'add_part','Can add part');
INSERT INTO "auth_permission" VALUES(214,54,'change_part','Can change part');
INSERT INTO "auth_permission" VALUES(215,54,'delete_part','Can delete part');
INSERT INTO "auth_permission" VALUES(216,54,'view_part','Can view part');
INSERT INTO "auth_permission" VALUES(217,55,'add_premise','Can add vision');
INSERT INTO "auth_permission" VALUES(218,55,'change_premise','Can change vision');
INSERT INTO "auth_permission" VALUES(219,55,'delete_premise','Can delete vision');
INSERT INTO "auth_permission" VALUES(220,55,'view_premise','Can view vision');
CREATE TABLE "blindside_debility" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, "key" varchar(20) NOT NULL);
INSERT INTO "blindside_debility" VALUES(1,'afraid',3,'');
CREATE TABLE "blindside_foresight" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slot" smallint unsigned NOT NULL CHECK ("slot" >= 0), "face" smallint unsigned NOT NULL CHECK ("face" >= 0), "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "blindside_foresight_face_bounds" CHECK ("face" BETWEEN 1 AND 6), CONSTRAINT "blindside_foresight_slot_bounds" CHECK ("slot" BETWEEN 1 AND 6), CONSTRAINT "one_foresight_die_a_slot" UNIQUE ("hero_id", "slot"));
INSERT INTO "blindside_foresight" VALUES(8,2,5,3);
INSERT INTO "blindside_foresight" VALUES(9,3,4,3);
INSERT INTO "blindside_foresight" VALUES(10,4,3,3);
INSERT INTO "blindside_foresight" VALUES(11,5,2,3);
INSERT INTO "blindside_foresight" VALUES(12,6,1,3);
INSERT INTO "blindside_foresight" VALUES(13,1,6,4);
INSERT INTO "blindside_foresight" VALUES(14,2,5,4);
INSERT INTO "blindside_foresight" VALUES(15,3,5,4);
INSERT INTO "blindside_foresight" VALUES(16,4,3,4);
INSERT INTO "blindside_foresight" VALUES(17,5,3,4);
INSERT INTO "blindside_foresight" VALUES(18,6,2,4);
CREATE TABLE "blindside_houserule" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "survivors_dice" smallint unsigned NOT NULL CHECK ("survivors_dice" >= 0), "table_id" bigint NOT NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "starting_foresight" smallint unsigned NOT NULL CHECK ("starting_foresight" >= 0), "starting_points" smallint unsigned NOT NULL CHECK ("starting_points" >= 0), CONSTRAINT "blindside_houserule_survivors_dice_bounds" CHECK ("survivors_dice" BETWEEN 0 AND 6), CONSTRAINT "blindside_houserule_starting_points_bounds" CHECK ("starting_points" BETWEEN 1 AND 21), CONSTRAINT "blindside_houserule_starting_foresight_bounds" CHECK ("starting_foresight" BETWEEN 1 AND 6));
CREATE TABLE "blindside_mind" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action" smallint unsigned NOT NULL CHECK ("action" >= 0), "thought" smallint unsigned NOT NULL CHECK ("thought" >= 0), "genuine" smallint unsigned NOT NULL CHECK ("genuine" >= 0), "cynical" smallint unsigned NOT NULL CHECK ("cynical" >= 0), "inventive" smallint unsigned NOT NULL CHECK ("inventive" >= 0), "savvy" smallint unsigned NOT NULL CHECK ("savvy" >= 0), "foresight_act" varchar(200) NOT NULL, "crossed_off" text NOT NULL CHECK ((JSON_VALID("crossed_off") OR "crossed_off" IS NULL)), "debilities_owed" text NOT NULL CHECK ((JSON_VALID("debilities_owed") OR "debilities_owed" IS NULL)), "hero_id" bigint NOT NULL UNIQUE REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "blindside_mind_action_bounds" CHECK ("action" BETWEEN 0 AND 5), CONSTRAINT "blindside_mind_thought_bounds" CHECK ("thought" BETWEEN 0 AND 5), CONSTRAINT "blindside_mind_genuine_bounds" CHECK ("genuine" BETWEEN 0 AND 5), CONSTRAINT "blindside_mind_cynical_bounds" CHECK ("cynical" BETWEEN 0 AND 5), CONSTRAINT "blindside_mind_inventive_bounds" CHECK ("inventive" BETWEEN 0 AND 5), CONSTRAINT "blindside_mind_savvy_bounds" CHECK ("savvy" BETWEEN 0 AND 5), CONSTRAINT "blindside_action_pair_bounds" CHECK ("action" <= (7 - "thought")), CONSTRAINT "blindside_genuine_pair_bounds" CHECK ("genuine" <= (7 - "cynical")), CONSTRAINT "blindside_inventive_pair_bounds" CHECK ("inventive" <= (7 - "savvy")));
INSERT INTO "blindside_mind" VALUES(1,4,0,2,0,0,3,'create something','[]','[]',3);
INSERT INTO "blindside_mind" VALUES(2,1,0,3,3,2,0,'spend time meditating','[]','[]',4);
CREATE TABLE "blindside_motif" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "marks" smallint unsigned NOT NULL CHECK ("marks" >= 0), "used_in" bigint NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "blindside_motif_marks_bounds" CHECK ("marks" BETWEEN 0 AND 20));
INSERT INTO "blindside_motif" VALUES(1,'smoke',1,NULL,3);
CREATE TABLE "blindside_part" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hero_id" bigint NOT NULL, "dead" bool NOT NULL, "may_divide" bool NOT NULL, "spent_in" bigint NULL, "ran_out_in" bigint NULL, "regained_in" bigint NULL, "motif_offered_in" bigint NULL, "motif_named_in" bigint NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "story_id" bigint NOT NULL REFERENCES "blindside_story" ("id") DEFERRABLE INITIALLY DEFERRED, "sits_out" bool NOT NULL, "spared_in" bigint NULL, CONSTRAINT "one_part_a_hero" UNIQUE ("story_id", "hero_id"));
INSERT INTO "blindside_part" VALUES(1,3,0,0,1,NULL,NULL,NULL,NULL,2,1,0,NULL);
INSERT INTO "blindside_part" VALUES(2,4,0,1,NULL,NULL,NULL,NULL,NULL,2,1,0,NULL);
CREATE TABLE "blindside_premise" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hidden" bool NOT NULL, "former_names" text NOT NULL, "title" varchar(60) NOT NULL, "disaster" varchar(200) NOT NULL, "place" varchar(200) NOT NULL, "played" bool NOT NULL, "table_id" bigint NOT NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "blindside_roll" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "ticket" bigint NOT NULL, "stat" varchar(10) NOT NULL, "pool" smallint NOT NULL, "stat_dice" smallint unsigned NOT NULL CHECK ("stat_dice" >= 0), "dice" text NOT NULL CHECK ((JSON_VALID("dice") OR "dice" IS NULL)), "total" smallint unsigned NULL CHECK ("total" >= 0), "counts_as" varchar(10) NOT NULL, "tasks" text NOT NULL CHECK ((JSON_VALID("tasks") OR "tasks" IS NULL)), "entry_id" bigint NOT NULL UNIQUE REFERENCES "tables_entry" ("id") DEFERRABLE INITIALLY DEFERRED, "hero_id" bigint NOT NULL UNIQUE REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "blindside_roll" VALUES(1,21,'Savvy',3,3,'[[2, false], [5, false], [6, false]]',NULL,'','[]',44,3);
CREATE TABLE "blindside_scene" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "node" smallint unsigned NULL CHECK ("node" >= 0), "focus" text NOT NULL CHECK ((JSON_VALID("focus") OR "focus" IS NULL)), "location" varchar(200) NOT NULL, "conflict" varchar(200) NOT NULL, "survivors_named" bool NOT NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "story_id" bigint NOT NULL REFERENCES "blindside_story" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "blindside_scene_node_bounds" CHECK ("node" BETWEEN 0 AND 8), CONSTRAINT "a_node_is_played_once" UNIQUE ("story_id", "node"));
INSERT INTO "blindside_scene" VALUES(1,1,0,'[["Intro"], "someone is doing something they shouldn''t", ""]','the bathroom','a duel of words',0,2,1);
CREATE TABLE "blindside_story" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "disaster" varchar(200) NOT NULL, "place" varchar(200) NOT NULL, "ending" varchar(200) NOT NULL, "table_id" bigint NOT NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "blindside_story" VALUES(1,'a time bomb is ticking: you know how long, not where','a museum; a new exhibit unveiling','',2);
CREATE TABLE "blindside_trait" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "blindside_trait" VALUES(1,'strike first',3);
INSERT INTO "blindside_trait" VALUES(2,'know people',3);
INSERT INTO "blindside_trait" VALUES(3,'cope',3);
INSERT INTO "blindside_trait" VALUES(4,'confront danger',4);
INSERT INTO "blindside_trait" VALUES(5,'ask for help',4);
INSERT INTO "blindside_trait" VALUES(6,'see it through',4);
CREATE TABLE "characters_adventure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game" varchar(50) NOT NULL, "title" varchar(60) NOT NULL, "text" text NOT NULL, "report" text NOT NULL CHECK ((JSON_VALID("report") OR "report" IS NULL)), "created_at" datetime NOT NULL, "owner_id" bigint NOT NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "characters_adventure" VALUES(1,'rydu','The Last Ferry','---
game: rydu
tags: [river, night]
---

# The Last Ferry

One crossing, in fog. Somebody aboard has not paid.

## Scenes

### The landing
A lamp swings over black water.

> [!secret]
> Start [[The fog]] when they cast off.

## People

### Odile Marsh
Runs the ferry, and counts her passengers twice.

> [!secret] Her bargain
> She owes the river one passenger a year.

## Handouts

### The fare board
![[fares.png]]

## Clocks

### The fog (6)
When it fills, the far bank is gone.

## Charts

### Gossip

| 2d4 | Overheard |
| --- | --- |
| 2–4 | The lamp burns green for liars |
| 5–8 | Odile fished out {Flotsam} |

### Flotsam
- an oar
- a wedding veil
','["One crossing, in fog. Somebody aboard has not paid.", ["1 scene", "1 person", "1 handout", "1 clock", "2 charts"], [], []]','2026-12-31 13:52:53.674464',7);
INSERT INTO "characters_adventure" VALUES(2,'rydu','Mara’s Rydu table','---
game: rydu
format: 1
genre: fantasy
---

# Mara’s Rydu table

## Scenes

### The landing

A lamp swings over black water.

> [!secret]
> Start [[The fog]] when they cast off.

## People

### Odile Marsh

Runs the ferry, and counts her passengers twice.

> [!secret] Her bargain
> She owes the river one passenger a year.

## Things

### About The Last Ferry

One crossing, in fog. Somebody aboard has not paid.

tags: [river, night]

## Handouts

### The fare board

![[fares.png]]

## Clocks

### The fog (6)

When it fills, the far bank is gone.

## Charts

### Gossip

#### Overheard

| 2d4 | Result |
| --- | --- |
| 2–4 | The lamp burns green for liars |
| 5–8 | Odile fished out {Flotsam} |

### Flotsam

- an oar
- a wedding veil

### Weather

- rain
- sun
','["", ["1 scene", "1 person", "1 thing", "1 handout", "1 clock", "3 charts", "the fantasy genre"], [], []]','2026-12-31 13:52:54.104083',7);
CREATE TABLE "characters_adventurepicture" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL, "adventure_id" bigint NOT NULL REFERENCES "characters_adventure" ("id") DEFERRABLE INITIALLY DEFERRED, "picture" text NOT NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)));
INSERT INTO "characters_adventurepicture" VALUES(1,'fares.png',1,'{"key": "151853e4385249bab62b9798", "width": 60, "height": 40}');
INSERT INTO "characters_adventurepicture" VALUES(2,'fares.png',2,'{"key": "151853e4385249bab62b9798", "width": 60, "height": 40}');
CREATE TABLE "characters_hero" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game" varchar(50) NOT NULL, "name" varchar(60) NOT NULL, "has_played" bool NOT NULL, "retired" bool NOT NULL, "created_at" datetime NOT NULL, "owner_id" bigint NOT NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED, "picture" text NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)), "emblem" varchar(40) NOT NULL, "first_emblem" varchar(40) NOT NULL);
INSERT INTO "characters_hero" VALUES(1,'rydu','Kitsa',1,0,'2026-12-31 13:52:52.263757',2,NULL,'','barbute');
INSERT INTO "characters_hero" VALUES(2,'rydu','Avdas Have',0,0,'2026-12-31 13:52:52.345710',3,NULL,'','rogue');
INSERT INTO "characters_hero" VALUES(3,'blindside','Sage',1,0,'2026-12-31 13:52:52.789604',5,NULL,'','wizard-face');
INSERT INTO "characters_hero" VALUES(4,'blindside','Nadia Serrano',0,0,'2026-12-31 13:52:52.850818',6,NULL,'','warlock-hood');
INSERT INTO "characters_hero" VALUES(5,'rydu','Osric',1,0,'2026-12-31 13:52:53.721288',8,'{"key": "c63f2d80bb842acdcb17d4ab", "width": 60, "height": 40, "description": "Tall"}','hood','spartan-helmet');
INSERT INTO "characters_hero" VALUES(6,'rydu','Avdas Have',0,0,'2026-12-31 13:52:53.938205',9,NULL,'','rogue');
CREATE TABLE "characters_heroevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cause" text NOT NULL, "facts" text NOT NULL CHECK ((JSON_VALID("facts") OR "facts" IS NULL)), "table_name" varchar(60) NOT NULL, "play_session_id" bigint NULL, "happened_at" datetime NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "characters_heroevent" VALUES(1,'Ana brings Kitsa to the table','[["characters.hero:1:Name", "Name", "", "Kitsa"], ["rydu.vitals:1:Luck", "Luck", "", "3"], ["rydu.vitals:1:Quirk", "Quirk", "", "reckless"], ["rydu.trait:1:Trait", "Trait", "", "warrior (2 dice)"], ["rydu.trait:2:Trait", "Trait", "", "talker (1 die)"], ["rydu.trait:3:Trait", "Trait", "", "puzzler (1 die)"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.275681',1);
INSERT INTO "characters_heroevent" VALUES(2,'Ben brings Avdas Have to the table','[["characters.hero:2:Name", "Name", "", "Avdas Have"], ["rydu.vitals:2:Luck", "Luck", "", "3"], ["rydu.vitals:2:Quirk", "Quirk", "", "Volatile"], ["rydu.trait:4:Trait", "Trait", "", "cunning brawny warrior (2 dice)"], ["rydu.trait:5:Trait", "Trait", "", "not bad with the ladies (1 die)"], ["rydu.trait:6:Trait", "Trait", "", "smooth talker (1 die)"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.353831',2);
INSERT INTO "characters_heroevent" VALUES(3,'Kitsa has their sheet corrected','[["rydu.vitals:1:Luck", "Luck", "3", "12"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.373169',1);
INSERT INTO "characters_heroevent" VALUES(4,'Kitsa trades 7 Luck for a Secret: Jaded','[["rydu.vitals:1:Luck", "Luck", "12", "5"], ["rydu.secret:1:Secret", "Secret", "", "Jaded"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.384365',1);
INSERT INTO "characters_heroevent" VALUES(5,'Kitsa now carries 50′ of rope','[["rydu.gear:1:Gear", "Gear", "", "50\u2032 of rope"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.395516',1);
INSERT INTO "characters_heroevent" VALUES(6,'Kitsa attempts: to cross the bridge','[["rydu.vitals:1:Luck", "Luck", "5", "6"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.517388',1);
INSERT INTO "characters_heroevent" VALUES(7,'Kitsa is hurt','[["rydu.injury:1:Injury", "Injury", "", "a lost die"], ["rydu.trait:2:Label", "Label", "", "down"]]','Mara’s Rydu table',1,'2026-12-31 13:52:52.529101',1);
INSERT INTO "characters_heroevent" VALUES(8,'Ana brings Sage to the table','[["characters.hero:3:Name", "Name", "", "Sage"], ["blindside.mind:1:Action", "Action", "", "4"], ["blindside.mind:1:Thought", "Thought", "", "0"], ["blindside.mind:1:Genuine", "Genuine", "", "2"], ["blindside.mind:1:Cynical", "Cynical", "", "0"], ["blindside.mind:1:Inventive", "Inventive", "", "0"], ["blindside.mind:1:Savvy", "Savvy", "", "3"], ["blindside.mind:1:Foresight act", "Foresight act", "", "create something"], ["blindside.mind:1:Resources crossed off", "Resources crossed off", "", "none"], ["blindside.foresight:1:Foresight die", "Foresight die", "", "6"], ["blindside.foresight:2:Foresight die", "Foresight die", "", "4"], ["blindside.foresight:3:Foresight die", "Foresight die", "", "4"], ["blindside.foresight:4:Foresight die", "Foresight die", "", "3"], ["blindside.foresight:5:Foresight die", "Foresight die", "", "2"], ["blindside.foresight:6:Foresight die", "Foresight die", "", "2"], ["blindside.trait:1:Trait", "Trait", "", "strike first"], ["blindside.trait:2:Trait", "Trait", "", "know people"], ["blindside.trait:3:Trait", "Trait", "", "cope"]]','Mara’s Blindside table',3,'2026-12-31 13:52:52.805453',3);
INSERT INTO "characters_heroevent" VALUES(9,'Ben brings Nadia Serrano to the table','[["characters.hero:4:Name", "Name", "", "Nadia Serrano"], ["blindside.mind:2:Action", "Action", "", "1"], ["blindside.mind:2:Thought", "Thought", "", "0"], ["blindside.mind:2:Genuine", "Genuine", "", "3"], ["blindside.mind:2:Cynical", "Cynical", "", "3"], ["blindside.mind:2:Inventive", "Inventive", "", "2"], ["blindside.mind:2:Savvy", "Savvy", "", "0"], ["blindside.mind:2:Foresight act", "Foresight act", "", "spend time meditating"], ["blindside.mind:2:Resources crossed off", "Resources crossed off", "", "none"], ["blindside.foresight:13:Foresight die", "Foresight die", "", "6"], ["blindside.foresight:14:Foresight die", "Foresight die", "", "5"], ["blindside.foresight:15:Foresight die", "Foresight die", "", "5"], ["blindside.foresight:16:Foresight die", "Foresight die", "", "3"], ["blindside.foresight:17:Foresight die", "Foresight die", "", "3"], ["blindside.foresight:18:Foresight die", "Foresight die", "", "2"], ["blindside.trait:4:Trait", "Trait", "", "confront danger"], ["blindside.trait:5:Trait", "Trait", "", "ask for help"], ["blindside.trait:6:Trait", "Trait", "", "see it through"]]','Mara’s Blindside table',3,'2026-12-31 13:52:52.859191',4);
INSERT INTO "characters_heroevent" VALUES(10,'Sage asks the oracle','[["blindside.foresight:7:Foresight die", "Foresight die", "6", ""]]','Mara’s Blindside table',3,'2026-12-31 13:52:52.911595',3);
INSERT INTO "characters_heroevent" VALUES(11,'Sage gains a Debility: afraid','[["blindside.debility:1:Debility", "Debility", "", "afraid"]]','Mara’s Blindside table',3,'2026-12-31 13:52:52.936879',3);
INSERT INTO "characters_heroevent" VALUES(12,'Ana brings Osric to the table','[["characters.hero:5:Name", "Name", "", "Osric"], ["rydu.vitals:3:Luck", "Luck", "", "3"], ["rydu.trait:7:Trait", "Trait", "", "warrior (2 dice)"], ["rydu.trait:8:Trait", "Trait", "", "talker (1 die)"], ["rydu.trait:9:Trait", "Trait", "", "puzzler (1 die)"]]','Mara’s Rydu table',5,'2026-12-31 13:52:53.730386',5);
INSERT INTO "characters_heroevent" VALUES(13,'Ben brings Avdas Have to the table','[["characters.hero:6:Name", "Name", "", "Avdas Have"], ["rydu.vitals:4:Luck", "Luck", "", "3"], ["rydu.vitals:4:Quirk", "Quirk", "", "Volatile"], ["rydu.trait:10:Trait", "Trait", "", "cunning brawny warrior (2 dice)"], ["rydu.trait:11:Trait", "Trait", "", "not bad with the ladies (1 die)"], ["rydu.trait:12:Trait", "Trait", "", "smooth talker (1 die)"]]','Mara’s Rydu table',5,'2026-12-31 13:52:53.944092',6);
CREATE TABLE "characters_picture" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(24) NOT NULL UNIQUE, "address" varchar(24) NOT NULL UNIQUE, "table_id" bigint NULL, "waiting" bool NOT NULL, "created_at" datetime NOT NULL, "width" integer unsigned NOT NULL CHECK ("width" >= 0), "height" integer unsigned NOT NULL CHECK ("height" >= 0), "size" integer unsigned NOT NULL CHECK ("size" >= 0), "small" BLOB NOT NULL, "large" BLOB NOT NULL, "owner_id" bigint NOT NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "characters_picture" VALUES(1,'151853e4385249bab62b9798','e9d9a65f34c5857dd91a4c72',NULL,0,'2026-12-31 13:52:53.678366',60,40,42,X'5249464622000000574542505650384C150000002F3BC009000710FD8FFE078084F07FBD18D1FFD40700',X'',7);
INSERT INTO "characters_picture" VALUES(2,'c63f2d80bb842acdcb17d4ab','df26e4b8734e10940fd1307b',3,0,'2026-12-31 13:52:53.922736',60,40,42,X'5249464622000000574542505650384C150000002F3BC009000710FD8FFE078084F07FBD18D1FFD40700',X'',8);
INSERT INTO "characters_picture" VALUES(3,'4abe0b13ba873dbf74d8fcb7','635f821ff6f32d1958d06dc2',3,0,'2026-12-31 13:52:54.124964',60,40,42,X'5249464622000000574542505650384C150000002F3BC009000710D1FFFE078084F07FBD18D1FFD40700',X'',7);
CREATE TABLE "characters_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "name" varchar(60) NOT NULL, "username" varchar(60) NULL UNIQUE, "password_changes" integer unsigned NOT NULL CHECK ("password_changes" >= 0), "joined_at" datetime NOT NULL, "seen_at" datetime NOT NULL, "leaving" bool DEFAULT 0 NOT NULL);
INSERT INTO "characters_player" VALUES(1,'!2yqYU825PKlQPwFkse4wuaEnlYu70lzjg7qSP0xp','2026-12-31 13:52:52.732398','Mara',NULL,0,'2026-12-31 13:52:52.125135','2026-12-31 13:52:52.125146',0);
INSERT INTO "characters_player" VALUES(2,'!vQZzJIBU41GCz90u64dVvcd2K7u0qpjOSpy9tLwz','2026-12-31 13:52:52.740082','Ana',NULL,0,'2026-12-31 13:52:52.230376','2026-12-31 13:52:52.230385',0);
INSERT INTO "characters_player" VALUES(3,'!gnsxdCI6iYhuvSQJtxqUuM8D6m8QpkpDJgZm67Ao','2026-12-31 13:52:52.750292','Ben',NULL,0,'2026-12-31 13:52:52.243075','2026-12-31 13:52:52.243084',0);
INSERT INTO "characters_player" VALUES(4,'!RKYWhsSCQV6cTZVX7DtunGpYiJJnTg1KDJrI9Q4u','2026-12-31 13:52:53.142210','Mara',NULL,0,'2026-12-31 13:52:52.756022','2026-12-31 13:52:52.756030',0);
INSERT INTO "characters_player" VALUES(5,'!GnQGJC80nOClf62L97Bk3MBxwH3BBE3EOZup4x1a','2026-12-31 13:52:53.147998','Ana',NULL,0,'2026-12-31 13:52:52.765372','2026-12-31 13:52:52.765380',0);
INSERT INTO "characters_player" VALUES(6,'!XfMoMaAqTF6HaIoBA6c5dFKrZSn3Gf76h6w3S4ZG','2026-12-31 13:52:53.152748','Ben',NULL,0,'2026-12-31 13:52:52.774383','2026-12-31 13:52:52.774401',0);
INSERT INTO "characters_player" VALUES(7,'!EexQbuGmYbLq9G9aWeMCoKyoS6pznZ6Kx1t7gMsQ','2026-12-31 13:52:54.490145','Mara',NULL,0,'2026-12-31 13:52:53.156983','2026-12-31 13:52:53.156989',0);
INSERT INTO "characters_player" VALUES(8,'!dFxaO5TgURrffyUpEdmtTDtJTMi9AtCsgWBNn283','2026-12-31 13:52:53.757997','Ana',NULL,0,'2026-12-31 13:52:53.163326','2026-12-31 13:52:53.163331',0);
INSERT INTO "characters_player" VALUES(9,'!aKVHvi9d6DxTltheJsga9aWs9WCRex5c9wN7G2OE','2026-12-31 13:52:54.177238','Ben',NULL,0,'2026-12-31 13:52:53.170268','2026-12-31 13:52:53.170274',0);
CREATE TABLE "characters_receipt" ("press" varchar(64) NOT NULL PRIMARY KEY, "browser" varchar(64) NOT NULL, "location" text NOT NULL, "created_at" datetime NOT NULL, "signed_in_id" bigint NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "characters_receipt" VALUES('3c59a6f0c07d0ce1f1404a609b34796f51e5ace328a7c628639eac6bc5a97cf5','e43393c72039e218d0781e8bfc7e8375dbdb1816e84f780995a78064962f60ab','/adventures/1/','2026-12-31 13:52:53.437265',NULL);
CREATE TABLE "characters_savedsheet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "sheet" text NOT NULL CHECK ((JSON_VALID("sheet") OR "sheet" IS NULL)), "name" varchar(60) NOT NULL, "table_name" varchar(60) NOT NULL, "saved_at" datetime NOT NULL, "hero_id" bigint NOT NULL UNIQUE REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, "was_rolled" bool NOT NULL);
INSERT INTO "characters_savedsheet" VALUES(1,'{"traits": [{"name": "warrior", "rating": 2, "injuries": [], "down": false}, {"name": "talker", "rating": 1, "injuries": [], "down": false}, {"name": "puzzler", "rating": 1, "injuries": [], "down": false}], "luck": 3, "quirk": "reckless", "secrets": [], "gear": [], "in_debt": false, "forward": false, "ongoing": false, "stable": false, "tried_recovery": false, "dire_straits": ""}','Kitsa','Mara’s Rydu table','2026-12-31 13:52:52.271669',1,0);
INSERT INTO "characters_savedsheet" VALUES(2,'{"traits": [{"name": "cunning brawny warrior", "rating": 2, "injuries": [], "down": false}, {"name": "not bad with the ladies", "rating": 1, "injuries": [], "down": false}, {"name": "smooth talker", "rating": 1, "injuries": [], "down": false}], "luck": 3, "quirk": "Volatile", "secrets": [], "gear": [], "in_debt": false, "forward": false, "ongoing": false, "stable": false, "tried_recovery": false, "dire_straits": ""}','Avdas Have','Mara’s Rydu table','2026-12-31 13:52:52.351354',2,1);
INSERT INTO "characters_savedsheet" VALUES(3,'{"stats": {"action": 4, "thought": 0, "genuine": 2, "cynical": 0, "inventive": 0, "savvy": 3}, "foresight": [6, 4, 4, 3, 2, 2], "foresight_act": "create something", "traits": ["strike first", "know people", "cope"], "debilities": [], "debilities_owed": [], "motifs": [], "resources_crossed_off": []}','Sage','Mara’s Blindside table','2026-12-31 13:52:52.799123',3,0);
INSERT INTO "characters_savedsheet" VALUES(4,'{"stats": {"action": 1, "thought": 0, "genuine": 3, "cynical": 3, "inventive": 2, "savvy": 0}, "foresight": [6, 5, 5, 3, 3, 2], "foresight_act": "spend time meditating", "traits": ["confront danger", "ask for help", "see it through"], "debilities": [], "debilities_owed": [], "motifs": [], "resources_crossed_off": []}','Nadia Serrano','Mara’s Blindside table','2026-12-31 13:52:52.856324',4,1);
INSERT INTO "characters_savedsheet" VALUES(5,'{"traits": [{"name": "warrior", "rating": 2, "injuries": [], "down": false}, {"name": "talker", "rating": 1, "injuries": [], "down": false}, {"name": "puzzler", "rating": 1, "injuries": [], "down": false}], "luck": 3, "quirk": "", "secrets": [], "gear": [], "in_debt": false, "forward": false, "ongoing": false, "stable": false, "tried_recovery": false, "dire_straits": ""}','Osric','Mara’s Rydu table','2026-12-31 13:52:53.727831',5,0);
INSERT INTO "characters_savedsheet" VALUES(6,'{"traits": [{"name": "cunning brawny warrior", "rating": 2, "injuries": [], "down": false}, {"name": "not bad with the ladies", "rating": 1, "injuries": [], "down": false}, {"name": "smooth talker", "rating": 1, "injuries": [], "down": false}], "luck": 3, "quirk": "Volatile", "secrets": [], "gear": [], "in_debt": false, "forward": false, "ongoing": false, "stable": false, "tried_recovery": false, "dire_straits": ""}','Avdas Have','Mara’s Rydu table','2026-12-31 13:52:53.942161',6,1);
CREATE TABLE "characters_signinlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "recovery" bool NOT NULL, "expires_at" datetime NOT NULL, "player_id" bigint NOT NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'auth','permission');
INSERT INTO "django_content_type" VALUES(2,'auth','group');
INSERT INTO "django_content_type" VALUES(3,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(4,'sessions','session');
INSERT INTO "django_content_type" VALUES(5,'characters','player');
INSERT INTO "django_content_type" VALUES(6,'characters','hero');
INSERT INTO "django_content_type" VALUES(7,'characters','heroevent');
INSERT INTO "django_content_type" VALUES(8,'characters','savedsheet');
INSERT INTO "django_content_type" VALUES(9,'characters','signinlink');
INSERT INTO "django_content_type" VALUES(10,'characters','receipt');
INSERT INTO "django_content_type" VALUES(11,'characters','adventure');
INSERT INTO "django_content_type" VALUES(12,'characters','adventurepicture');
INSERT INTO "django_content_type" VALUES(13,'characters','picture');
INSERT INTO "django_content_type" VALUES(14,'tables','playsession');
INSERT INTO "django_content_type" VALUES(15,'tables','presence');
INSERT INTO "django_content_type" VALUES(16,'tables','seat');
INSERT INTO "django_content_type" VALUES(17,'tables','table');
INSERT INTO "django_content_type" VALUES(18,'tables','seating');
INSERT INTO "django_content_type" VALUES(19,'tables','ownchart');
INSERT INTO "django_content_type" VALUES(20,'tables','note');
INSERT INTO "django_content_type" VALUES(21,'tables','entry');
INSERT INTO "django_content_type" VALUES(22,'tables','step');
INSERT INTO "django_content_type" VALUES(23,'tables','chartbody');
INSERT INTO "django_content_type" VALUES(24,'tables','scene');
INSERT INTO "django_content_type" VALUES(25,'tables','clock');
INSERT INTO "django_content_type" VALUES(26,'tables','interest');
INSERT INTO "django_content_type" VALUES(27,'tables','pushkey');
INSERT INTO "django_content_type" VALUES(28,'tables','device');
INSERT INTO "django_content_type" VALUES(29,'tables','webhook');
INSERT INTO "django_content_type" VALUES(30,'tables','outgoing');
INSERT INTO "django_content_type" VALUES(31,'tables','relayed');
INSERT INTO "django_content_type" VALUES(32,'tables','readposition');
INSERT INTO "django_content_type" VALUES(33,'tables','publication');
INSERT INTO "django_content_type" VALUES(34,'rydu','gear');
INSERT INTO "django_content_type" VALUES(35,'rydu','roll');
INSERT INTO "django_content_type" VALUES(36,'rydu','room');
INSERT INTO "django_content_type" VALUES(37,'rydu','dungeon');
INSERT INTO "django_content_type" VALUES(38,'rydu','trait');
INSERT INTO "django_content_type" VALUES(39,'rydu','secret');
INSERT INTO "django_content_type" VALUES(40,'rydu','injury');
INSERT INTO "django_content_type" VALUES(41,'rydu','vitals');
INSERT INTO "django_content_type" VALUES(42,'rydu','foe');
INSERT INTO "django_content_type" VALUES(43,'rydu','keptfoe');
INSERT INTO "django_content_type" VALUES(44,'rydu','houserules');
INSERT INTO "django_content_type" VALUES(45,'blindside','debility');
INSERT INTO "django_content_type" VALUES(46,'blindside','roll');
INSERT INTO "django_content_type" VALUES(47,'blindside','story');
INSERT INTO "django_content_type" VALUES(48,'blindside','trait');
INSERT INTO "django_content_type" VALUES(49,'blindside','foresight');
INSERT INTO "django_content_type" VALUES(50,'blindside','houserule');
INSERT INTO "django_content_type" VALUES(51,'blindside','mind');
INSERT INTO "django_content_type" VALUES(52,'blindside','motif');
INSERT INTO "django_content_type" VALUES(53,'blindside','scene');
INSERT INTO "django_content_type" VALUES(54,'blindside','part');
INSERT INTO "django_content_type" VALUES(55,'blindside','premise');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-31 13:52:48.496395');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-31 13:52:48.508150');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-31 13:52:48.523263');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-31 13:52:48.532137');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-31 13:52:48.538865');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-31 13:52:48.546217');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-31 13:52:48.553315');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-31 13:52:48.555507');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-31 13:52:48.564446');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-31 13:52:48.569987');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-31 13:52:48.576382');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-31 13:52:48.584871');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-31 13:52:48.591052');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-31 13:52:48.596949');
INSERT INTO "django_migrations" VALUES(15,'characters','0001_initial','2026-12-31 13:52:48.619453');
INSERT INTO "django_migrations" VALUES(16,'tables','0001_initial','2026-12-31 13:52:48.786041');
INSERT INTO "django_migrations" VALUES(17,'tables','0002_chart_bodies','2026-12-31 13:52:48.865946');
INSERT INTO "django_migrations" VALUES(18,'tables','0003_move_chart_entries','2026-12-31 13:52:48.884485');
INSERT INTO "django_migrations" VALUES(19,'tables','0004_drop_chart_entries','2026-12-31 13:52:48.920058');
INSERT INTO "django_migrations" VALUES(20,'tables','0005_prep','2026-12-31 13:52:49.160721');
INSERT INTO "django_migrations" VALUES(21,'tables','0006_notes_of_1_0_0','2026-12-31 13:52:49.181679');
INSERT INTO "django_migrations" VALUES(22,'tables','0007_pace_and_zone','2026-12-31 13:52:49.233679');
INSERT INTO "django_migrations" VALUES(23,'tables','0008_story_marks','2026-12-31 13:52:49.272437');
INSERT INTO "django_migrations" VALUES(24,'blindside','0001_initial','2026-12-31 13:52:49.419142');
INSERT INTO "django_migrations" VALUES(25,'blindside','0002_keys_and_house_numbers','2026-12-31 13:52:49.523893');
INSERT INTO "django_migrations" VALUES(26,'blindside','0003_premise','2026-12-31 13:52:49.557493');
INSERT INTO "django_migrations" VALUES(27,'blindside','0004_stories_as_books','2026-12-31 13:52:49.580335');
INSERT INTO "django_migrations" VALUES(28,'characters','0002_saved_sheet_was_rolled','2026-12-31 13:52:49.594494');
INSERT INTO "django_migrations" VALUES(29,'characters','0003_receipt','2026-12-31 13:52:49.616096');
INSERT INTO "django_migrations" VALUES(30,'characters','0004_adventure','2026-12-31 13:52:49.656613');
INSERT INTO "django_migrations" VALUES(31,'characters','0005_pictures','2026-12-31 13:52:49.688765');
INSERT INTO "django_migrations" VALUES(32,'characters','0006_emblems','2026-12-31 13:52:49.879598');
INSERT INTO "django_migrations" VALUES(33,'characters','0007_adventure_pictures','2026-12-31 13:52:49.912866');
INSERT INTO "django_migrations" VALUES(34,'characters','0008_deletion_in_pieces','2026-12-31 13:52:49.923484');
INSERT INTO "django_migrations" VALUES(35,'rydu','0001_initial','2026-12-31 13:52:50.175724');
INSERT INTO "django_migrations" VALUES(36,'rydu','0002_written_treasure','2026-12-31 13:52:50.215948');
INSERT INTO "django_migrations" VALUES(37,'rydu','0003_house_rules_and_feature_keys','2026-12-31 13:52:50.261339');
INSERT INTO "django_migrations" VALUES(38,'rydu','0004_key_old_features','2026-12-31 13:52:50.292536');
INSERT INTO "django_migrations" VALUES(39,'rydu','0005_foes_as_prep','2026-12-31 13:52:50.396490');
INSERT INTO "django_migrations" VALUES(40,'rydu','0006_keyed_rooms','2026-12-31 13:52:50.825855');
INSERT INTO "django_migrations" VALUES(41,'rydu','0007_previews_as_hidden_rooms','2026-12-31 13:52:50.853773');
INSERT INTO "django_migrations" VALUES(42,'rydu','0008_kept_aim','2026-12-31 13:52:50.879446');
INSERT INTO "django_migrations" VALUES(43,'rydu','0009_emblems_and_pictures','2026-12-31 13:52:50.983541');
INSERT INTO "django_migrations" VALUES(44,'sessions','0001_initial','2026-12-31 13:52:50.988858');
INSERT INTO "django_migrations" VALUES(45,'tables','0009_pictures','2026-12-31 13:52:51.022889');
INSERT INTO "django_migrations" VALUES(46,'tables','0010_outbox','2026-12-31 13:52:51.380720');
INSERT INTO "django_migrations" VALUES(47,'tables','0011_tv_link','2026-12-31 13:52:51.474048');
INSERT INTO "django_migrations" VALUES(48,'tables','0012_reading_and_moves','2026-12-31 13:52:51.584244');
INSERT INTO "django_migrations" VALUES(49,'tables','0013_folded_words','2026-12-31 13:52:51.655524');
INSERT INTO "django_migrations" VALUES(50,'tables','0014_emblems','2026-12-31 13:52:51.736890');
INSERT INTO "django_migrations" VALUES(51,'tables','0015_publication','2026-12-31 13:52:51.818151');
INSERT INTO "django_migrations" VALUES(52,'tables','0016_deletion_in_pieces','2026-12-31 13:52:51.839882');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('lzu2lutoyok4ils8xcf87e7zrkpo36vj','.eJxVi70OwiAQgN-F2TRnoXfg6IuQK9wJMWGAdmp8d2vioOv3c5jI-1biPqTHms3NXM3ll62cntI-IhXunDbpYxr10WJtY7p_7d9SeJSzR6_qvAZwoJDtnNF6IJdWEUJhocUmr25BYgwzZQUBZzXzeQj7YF5vm0syzA:1xjGaK:alP6iTEsMdYonOADyJV3mrU_GOLO358fhGJT8gp1tPY','2028-01-01 13:52:52.733514');
INSERT INTO "django_session" VALUES('tmyx4d31jtvpdmo5s64pgumwo9ezdo8p','.eJxVi0sOwiAQhu_C2jQwA7S49CLkZ6BCTFiUdtV4dzVxodvvcaqIY6_xGGWLLaurInX5ZQnyKP0jpGKD7GUb02j3Hlsf0-1r_5aKUd89C8NhdcEHZ7PMnAusMSkZiPUAGabVc9B6DpoTSbAu01JosexT1ur5AprKMjg:1xjGaK:ecNXv1AVYiNzSRsuuKpj40wlszXNUryjgASjZEqIbY8','2028-01-01 13:52:52.744814');
INSERT INTO "django_session" VALUES('ot9i5r4wbp2bsrq4wwcgv8vmwism86zt','.eJxVi0sOgyAQhu_CujHMqKBd9iLklxkKacICdGV698aki3b7PU4TcOw5HF1bKGLuZjS3X7YhvrReImY0xF1bH3p51lBqHx5f-7dk9Hz1YPUksxPd3LgSTToxC_PKaREP9RJVEoksiSk5CyhmJk5qCZbM-wO5TDOC:1xjGaK:nMzbW7SU_7qMCrsY3E37N0eEEoVXbEfeAopvTXncPmY','2028-01-01 13:52:52.751208');
INSERT INTO "django_session" VALUES('p52rvtuhu5d5lqq4uctuq95fkdph4m43','.eJxVizkOAiEUhu9CbSbDIqKlFyE_bxFiQgEzlfHuamKh7bc8TMa-1bxPGbmxuZhgDr-sgO7SP4IqBmiTMZfZbj23Ppfr1_4tFbO-e8esMURaYa3CrwFMJSEdnVemKMU5u4qq-lIkSaAQmXBiqwo6OzLPF9JGNKc:1xjGaL:amfqaE2UfywCQPd4D6oekz4hfuthmLfTsSNnePKuZB8','2028-01-01 13:52:53.143276');
INSERT INTO "django_session" VALUES('s7hnoeou6gfh1kja4ibjl4tav8jjm9b6','.eJxVizsOAiEQQO9CbTYws3y09CJkBgYhJhSwWxnvrptsoe37vFSkfatxnzJiy-qmrLr8Mqb0lH6IVGlQ2mTMZbZHj63P5X7av6XSrN9e6yKBgJMFQu_C6tmjWOSQWDJdTRaUohFcKc6sGi1mQ-w8iNMAQb0_qlUyoQ:1xjGaL:tP9on0bPmzPmEVz-DE7R0zIKi5bteClbj0X1eLAt6-A','2028-01-01 13:52:53.148692');
INSERT INTO "django_session" VALUES('qtt76hzvxgcctstjhsa1s4i208dcjhhe','.eJxVizsOwyAMQO_CXEVB_OyOvQgyNhRUiQGSqerdm0odkvV93irSvtW4zzxiE3VXXt3OLBG_cv8JrjSItzzmMtuzx9bn8vjby1Jp1qM3AdCxNiE4jyiy2iLojYOiQdtktZBmRgieiscE9uhtYUpQHK5C6vMFebYyVw:1xjGaL:SNYaSDjdevoYd4jRG52mr8TKtaR6JDXTJHoznYADsf8','2028-01-01 13:52:53.153484');
INSERT INTO "django_session" VALUES('nhy0suh64zu8g63mfa21a30jaiat5fdi','.eJxVjTsOwjAQRO_imkT-yR9KLmLtrtfYQnJhJ6JA3J1EooB23ryZl0iwbzXtk0dqWVyFF5ffDIEe3E9AFQbQxmOus917an2uty_9UyrMevRBGq2MhOwILLiQLbDVLsSIOevIPhAx2uIYMfsSAiJ7UzwpKck6e4wO7vzk81xL7RalF6PE-wOnVjln:1xjGaL:iYFuqidyA4gEG5ekJ7SmmquU6JzMVT4BS4tvL-xaeM4','2028-01-01 13:52:53.281780');
INSERT INTO "django_session" VALUES('2bejotoywk9hu1y3avcwj0o24nkhvoxs','.eJxVizEOwyAMRe_CXEXg2DHt2IsgA05BlRggmaLevanUoZXe9N9_hwmybyXsQ3uo2dyMN5ffLUp6avuIVKRL2rSPadRHC7WN6f61f0mRUc4_kyMh8EigeJ0lMviVeck2U9TEJ4h2dTOgBQvkkG1SdQCzCNrFvN51ozF7:1xjGaL:SQbaFCwhzObH2H_Z_xQhQ8Ok1owDmLFFpwMkfLKe8tc','2028-01-01 13:52:53.758583');
INSERT INTO "django_session" VALUES('o6q54j85jibanc88o15lgi5m3tkcu1u9','.eJxVjksKAjEQRO-StUh-HbtdepHQ-bQZhFGSGVyId3cGXOi2XtWjXiryurS4jtrjVNRZkTr8Zonzrc47yI0756X2cRzTdY7TPI6XL_2bNB5t66NlKTqhBQoWxQMQJpKg6cRSnVjUrH0WDogCyM5kZ8UU0JZRy_7jsY4WU78_N-1mBJ2N944cB7DJUS7eAHkjqQJZDer9Aei-QHg:1xjGaM:u3Pe1LgeH0gOqxvD0slrjVYV0tBWr_DADe4Qc-dTsGk','2028-01-01 13:52:54.375643');
INSERT INTO "django_session" VALUES('lxa0wltq387xizpfi6gehtkkzfu6gz62','.eJxVjTsOwjAQRO_imkT-yR9KLmLtrtfYQnJhJ6JA3J1EooB23ryZl0iwbzXtk0dqWVyFF5ffDIEe3E9AFQbQxmOus917an2uty_9UyrMevRBGq2MhOwILLiQLbDVLsSIOevIPhAx2uIYMfsSAiJ7UzwpKck6e4wO7vzk81xL7RalF6PE-wOnVjln:1xjGaM:I32d9D2EMHdZOFH8hU9TyodZf8MXuyh4rDmFFlzorQo','2028-01-01 13:52:54.491358');
CREATE TABLE "rydu_dungeon" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "theme" varchar(60) NOT NULL, "theme_rooms_left" smallint unsigned NOT NULL CHECK ("theme_rooms_left" >= 0), "table_id" bigint NOT NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "party_room_id" bigint NOT NULL REFERENCES "rydu_room" ("id") DEFERRABLE INITIALLY DEFERRED, "layout" integer unsigned NOT NULL CHECK ("layout" >= 0));
INSERT INTO "rydu_dungeon" VALUES(1,'stone',1,1,2,3);
CREATE TABLE "rydu_foe" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "hit_dice" smallint unsigned NOT NULL CHECK ("hit_dice" >= 0), "damage" smallint unsigned NOT NULL CHECK ("damage" >= 0), "tags" text NOT NULL, "about" text NOT NULL, "instinct" text NOT NULL, "moves" text NOT NULL, "dice_left" smallint unsigned NOT NULL CHECK ("dice_left" >= 0), "hidden" bool NOT NULL, "surrendered" bool NOT NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "former_names" text NOT NULL, "emblem" varchar(40) NOT NULL, "picture" text NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)), CONSTRAINT "rydu_foe_hit_dice_bounds" CHECK ("hit_dice" BETWEEN 1 AND 6), CONSTRAINT "rydu_foe_damage_bounds" CHECK ("damage" BETWEEN 1 AND 20), CONSTRAINT "rydu_foe_dice_left_bounds" CHECK ("dice_left" <= ("hit_dice")));
INSERT INTO "rydu_foe" VALUES(1,'Bog Lurker',3,2,'','','','',3,0,0,1,'','',NULL);
INSERT INTO "rydu_foe" VALUES(2,'Dragon',4,4,'massive, reptile, greedy','Needs no introduction.','to hoard','burn everything
swallow whole
calculate risks on a long scale
seize by force or cunning',4,1,0,1,'','',NULL);
CREATE TABLE "rydu_gear" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "rydu_gear" VALUES(1,'50′ of rope',1);
CREATE TABLE "rydu_houserules" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "genre" varchar(20) NOT NULL, "starting_luck" smallint unsigned NOT NULL CHECK ("starting_luck" >= 0), "advance_cost" smallint unsigned NOT NULL CHECK ("advance_cost" >= 0), "table_id" bigint NOT NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "rydu_houserules_starting_luck_bounds" CHECK ("starting_luck" BETWEEN 0 AND 30), CONSTRAINT "rydu_houserules_advance_cost_bounds" CHECK ("advance_cost" BETWEEN 1 AND 30));
CREATE TABLE "rydu_injury" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "note" varchar(200) NOT NULL, "fresh" bool NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, "trait_id" bigint NOT NULL REFERENCES "rydu_trait" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "rydu_injury" VALUES(1,'',0,1,2);
CREATE TABLE "rydu_keptfoe" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "hit_dice" smallint unsigned NOT NULL CHECK ("hit_dice" >= 0), "damage" smallint unsigned NOT NULL CHECK ("damage" >= 0), "tags" text NOT NULL, "about" text NOT NULL, "instinct" text NOT NULL, "moves" text NOT NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "hidden" bool NOT NULL, "former_names" text NOT NULL, "emblem" varchar(40) NOT NULL, "picture" text NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)), CONSTRAINT "rydu_keptfoe_hit_dice_bounds" CHECK ("hit_dice" BETWEEN 1 AND 6), CONSTRAINT "rydu_keptfoe_damage_bounds" CHECK ("damage" BETWEEN 1 AND 20));
INSERT INTO "rydu_keptfoe" VALUES(1,'Bog Lurker',3,2,'','','','',1,0,'','',NULL);
CREATE TABLE "rydu_roll" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "ticket" bigint NOT NULL, "purpose" varchar(10) NOT NULL, "dice" text NOT NULL CHECK ((JSON_VALID("dice") OR "dice" IS NULL)), "sources" text NOT NULL CHECK ((JSON_VALID("sources") OR "sources" IS NULL)), "modifiers" text NOT NULL CHECK ((JSON_VALID("modifiers") OR "modifiers" IS NULL)), "picked" smallint unsigned NULL CHECK ("picked" >= 0), "counts_as" varchar(10) NOT NULL, "move" text NOT NULL CHECK ((JSON_VALID("move") OR "move" IS NULL)), "trait_id" bigint NULL, "foe_id" bigint NULL, "foe_name" varchar(60) NOT NULL, "foe_damage" smallint unsigned NOT NULL CHECK ("foe_damage" >= 0), "entry_id" bigint NOT NULL UNIQUE REFERENCES "tables_entry" ("id") DEFERRABLE INITIALLY DEFERRED, "hero_id" bigint NOT NULL UNIQUE REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "rydu_roll" VALUES(2,26,'basic','[[1, false], [5, false], [6, false]]','[[1, "to start"], [2, "Trait"]]','[]',NULL,'','["", "", ""]',1,NULL,'',0,24,1);
INSERT INTO "rydu_roll" VALUES(3,26,'basic','[[1, false], [5, false], [6, false]]','[[1, "to start"], [2, "Trait"]]','[]',NULL,'','["", "", ""]',7,NULL,'',0,69,5);
CREATE TABLE "rydu_room" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "level" smallint NOT NULL, "x" smallint NOT NULL, "y" smallint NOT NULL, "number" smallint unsigned NULL CHECK ("number" >= 0), "exits" varchar(6) NOT NULL, "secret_exits" varchar(6) NOT NULL, "theme" varchar(60) NOT NULL, "impression" varchar(200) NOT NULL, "kind" varchar(10) NOT NULL, "feature" varchar(200) NOT NULL, "searched" bool NOT NULL, "treasure" varchar(200) NOT NULL, "treasure_taken" bool NOT NULL, "notes" text NOT NULL, "stamp" bigint NOT NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "treasure_hidden" bool NOT NULL, "feature_key" varchar(60) NOT NULL, "exits_to_roll" bool NOT NULL, "foes" varchar(200) NOT NULL, "foes_met" bool NOT NULL, "former_names" text NOT NULL, "hidden" bool NOT NULL, "hidden_exits" varchar(6) NOT NULL, "key" varchar(8) NOT NULL, "keyed" bool NOT NULL, "name" varchar(60) NOT NULL, "text" text NOT NULL, "unentered" bool NOT NULL, "emblem" varchar(40) NOT NULL, "picture" text NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)), CONSTRAINT "one_room_a_square" UNIQUE ("table_id", "level", "x", "y"));
INSERT INTO "rydu_room" VALUES(1,1,0,0,1,'N','','stone','','','',0,'',0,'',159235397808797,1,0,'',0,'',0,'',0,'','1',0,'','',0,'',NULL);
INSERT INTO "rydu_room" VALUES(2,1,0,-1,2,'ESU','','stone','signs of a ritual','empty','',0,'',0,'',215787842316279,1,0,'',0,'',0,'',0,'','2',0,'','',0,'',NULL);
CREATE TABLE "rydu_secret" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "knack" varchar(12) NOT NULL, "against" varchar(60) NOT NULL, "name" varchar(60) NOT NULL, "text" text NOT NULL, "on_full_hit" text NOT NULL, "on_hit" text NOT NULL, "on_miss" text NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, "trait_id" bigint NULL REFERENCES "rydu_trait" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "rydu_secret" VALUES(1,'Jaded','','','','','','',1,NULL);
CREATE TABLE "rydu_trait" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "rating" smallint unsigned NOT NULL CHECK ("rating" >= 0), "down" bool NOT NULL, "hero_id" bigint NOT NULL REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "rydu_trait_rating_bounds" CHECK ("rating" BETWEEN 1 AND 3));
INSERT INTO "rydu_trait" VALUES(1,'warrior',2,0,1);
INSERT INTO "rydu_trait" VALUES(2,'talker',1,1,1);
INSERT INTO "rydu_trait" VALUES(3,'puzzler',1,0,1);
INSERT INTO "rydu_trait" VALUES(4,'cunning brawny warrior',2,0,2);
INSERT INTO "rydu_trait" VALUES(5,'not bad with the ladies',1,0,2);
INSERT INTO "rydu_trait" VALUES(6,'smooth talker',1,0,2);
INSERT INTO "rydu_trait" VALUES(7,'warrior',2,0,5);
INSERT INTO "rydu_trait" VALUES(8,'talker',1,0,5);
INSERT INTO "rydu_trait" VALUES(9,'puzzler',1,0,5);
INSERT INTO "rydu_trait" VALUES(10,'cunning brawny warrior',2,0,6);
INSERT INTO "rydu_trait" VALUES(11,'not bad with the ladies',1,0,6);
INSERT INTO "rydu_trait" VALUES(12,'smooth talker',1,0,6);
CREATE TABLE "rydu_vitals" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "luck" smallint unsigned NOT NULL CHECK ("luck" >= 0), "in_debt" bool NOT NULL, "quirk" varchar(60) NOT NULL, "forward" bool NOT NULL, "ongoing" bool NOT NULL, "stable" bool NOT NULL, "tried_recovery" bool NOT NULL, "dire_straits" varchar(60) NOT NULL, "hero_id" bigint NOT NULL UNIQUE REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, "foe_aimed_at" bigint NULL, "trait_aimed_with" bigint NULL, CONSTRAINT "rydu_vitals_luck_bounds" CHECK ("luck" BETWEEN 0 AND 99));
INSERT INTO "rydu_vitals" VALUES(1,6,0,'reckless',0,0,0,0,'',1,NULL,NULL);
INSERT INTO "rydu_vitals" VALUES(2,3,0,'Volatile',0,0,0,0,'',2,NULL,NULL);
INSERT INTO "rydu_vitals" VALUES(3,3,0,'',0,0,0,0,'',5,NULL,NULL);
INSERT INTO "rydu_vitals" VALUES(4,3,0,'Volatile',0,0,0,0,'',6,NULL,NULL);
CREATE TABLE "tables_chartbody" ("id" char(32) NOT NULL PRIMARY KEY, "revision" bigint NOT NULL, "contents" text NOT NULL CHECK ((JSON_VALID("contents") OR "contents" IS NULL)), "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tables_chartbody" VALUES('cbf11fc1c27341a2b44f7802cccaab5f',20,'{"columns": [[{"text": "rain"}, {"text": "sun"}]]}',1);
INSERT INTO "tables_chartbody" VALUES('559f8ac6c3d8483ca09e9f1d7f3ce979',15,'{"columns": [[{"text": "rain"}, {"text": "sun"}]]}',2);
INSERT INTO "tables_chartbody" VALUES('c9d70d4d1f7f45d9b0631deccb3e5230',4,'{"columns": [[{"text": "The lamp burns green for liars", "weight": 6, "faces": [[2, 4]]}, {"text": "Odile fished out {Flotsam}", "weight": 10, "faces": [[5, 8]]}]], "labels": ["Overheard"], "dice": [[4, 4], 0, false]}',3);
INSERT INTO "tables_chartbody" VALUES('0cdcd1842ef547e7b0115f86600e0555',4,'{"columns": [[{"text": "an oar"}, {"text": "a wedding veil"}]]}',3);
INSERT INTO "tables_chartbody" VALUES('c10f99fbb9c94e7db07ea2915a35036e',14,'{"columns": [[{"text": "rain"}, {"text": "sun"}]]}',3);
CREATE TABLE "tables_clock" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hidden" bool NOT NULL, "former_names" text NOT NULL, "title" varchar(60) NOT NULL, "text" text NOT NULL, "segments" smallint unsigned NOT NULL CHECK ("segments" >= 0), "filled" smallint unsigned NOT NULL CHECK ("filled" >= 0), "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "clock_bounds" CHECK (("filled" <= ("segments") AND "segments" BETWEEN 2 AND 12)));
INSERT INTO "tables_clock" VALUES(1,1,'','The fog','When it fills, the far bank is gone.',6,0,3);
CREATE TABLE "tables_device" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "address" varchar(2000) NOT NULL, "troubled" bool NOT NULL, "browser" varchar(32) NOT NULL UNIQUE, "p256dh" varchar(100) NOT NULL, "auth" varchar(30) NOT NULL, "player_id" bigint NOT NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tables_device" VALUES(1,'https://nowhere.invalid/push/1',0,'50c144393a652b39cd415941fbe59205','BAdEIFeuveowlL2e5LQ209D9g3adiz9zbuawCnFvWgqIp9c53vvM3JY3iqKk7NTIBvI69z8JCHd7AyoBdYbjE1U','GXzyMbgvEaUw7Fz6ekcjyg',9);
CREATE TABLE "tables_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "revision" bigint NOT NULL, "kind" varchar(10) NOT NULL, "audience" varchar(10) NOT NULL, "speaker" varchar(60) NOT NULL, "initial" varchar(4) NOT NULL, "colour" smallint unsigned NOT NULL CHECK ("colour" >= 0), "card" text NOT NULL CHECK ((JSON_VALID("card") OR "card" IS NULL)), "words" text NOT NULL, "faces" text NOT NULL, "marks" text NOT NULL CHECK ((JSON_VALID("marks") OR "marks" IS NULL)), "struck" text NOT NULL CHECK ((JSON_VALID("struck") OR "struck" IS NULL)), "undone" bool NOT NULL, "created_at" datetime NOT NULL, "session_id" bigint NOT NULL REFERENCES "tables_playsession" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" bigint NULL REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "recipient_id" bigint NULL REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "begins_story" bool NOT NULL, "left_out" bool NOT NULL, "emblem" varchar(40) NULL);
INSERT INTO "tables_entry" VALUES(1,24,'session','everyone','','',0,'{"title": "Session 1: The drowned stair"}','session 1: the drowned stair','','[]','[]',0,'2026-12-31 13:52:52.129190',1,NULL,NULL,1,0,0,NULL);
INSERT INTO "tables_entry" VALUES(2,2,'notice','everyone','Ana','A',1,'{"title": "joins the table"}','ana joins the table','','[]','[]',0,'2026-12-31 13:52:52.236261',1,2,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(3,3,'notice','everyone','Ben','B',2,'{"title": "joins the table"}','ben joins the table','','[]','[]',0,'2026-12-31 13:52:52.246869',1,3,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(4,4,'event','everyone','Ana','A',1,'{"title": "brings Kitsa to the table"}','ana brings kitsa to the table','','[]','[]',0,'2026-12-31 13:52:52.267574',1,2,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(5,5,'event','everyone','Ben','B',2,'{"title": "brings Avdas Have to the table"}','ben brings avdas have to the table','4','[]','[]',0,'2026-12-31 13:52:52.348134',1,3,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(6,6,'notice','everyone','Kitsa','K',1,'{"title": "has their sheet corrected", "lines": ["Luck: 3 \u2192 12"]}','kitsa has their sheet corrected · luck: 3 → 12','','[{"revision": 6, "seat_id": 2}]','[]',0,'2026-12-31 13:52:52.372025',1,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(7,7,'event','everyone','Kitsa','K',1,'{"title": "trades 7 Luck for a Secret: Jaded", "deed": "learns a secret: Jaded", "moment": {"headline": "Jaded", "emblem": "laurels", "tone": "good", "over": "Kitsa advances"}}','kitsa trades 7 luck for a secret: jaded','','[{"revision": 7, "seat_id": 2}]','[]',0,'2026-12-31 13:52:52.383076',1,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(8,8,'event','everyone','Kitsa','K',1,'{"title": "now carries 50\u2032 of rope"}','kitsa now carries 50′ of rope','','[{"revision": 8, "seat_id": 2}]','[]',0,'2026-12-31 13:52:52.394466',1,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(9,9,'scene','everyone','Mara','GM',0,'{"title": "Into the dungeon: room 1", "detail": "stone", "why": ["north door"], "fiction": []}','into the dungeon: room 1 · stone','113','[{"revision": 9, "seat_id": 1, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.409036',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(10,10,'scene','everyone','Mara','GM',0,'{"title": "Room 2", "detail": "stone \u00b7 signs of a ritual \u00b7 empty", "why": ["east door, south door, stairs up"], "fiction": [], "emblem": "star-altar"}','room 2 · stone · signs of a ritual · empty','343525','[{"revision": 10, "seat_id": 1, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.445599',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(11,11,'event','everyone','Mara','GM',0,'{"title": "brings Bog Lurker on stage", "detail": "3 hit dice, 2 damage", "met": ["Bog Lurker"], "fiction": ["Enter Bog Lurker"], "narrated": true}','mara brings bog lurker on stage · 3 hit dice, 2 damage','','[{"revision": 11, "seat_id": 1}]','[]',0,'2026-12-31 13:52:52.462598',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(12,12,'notice','gm','Mara','GM',0,'{"title": "prepares Dragon, hidden"}','mara prepares dragon, hidden','','[{"revision": 12, "seat_id": 1}]','[]',0,'2026-12-31 13:52:52.481942',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(13,14,'roll','everyone','Kitsa','K',1,'{"title": "attempts: to cross the bridge", "detail": "warrior", "dice": [{"face": 2}, {"face": 4, "picked": true}, {"face": 6}], "why": ["1 die to start", "+2 Trait"], "result": "Hit", "tone": "mixed", "gloss": "with a complication", "lines": ["+1 Luck"], "offers": [{"label": "Draw a complication", "action": "rydu.inspire", "params": {"hero": "1", "column": "complication"}}], "fiction": [], "deed": "tries to cross the bridge"}','kitsa attempts: to cross the bridge · rolled 2, 4, 6 · hit, with a complication · +1 luck · warrior','246','[{"revision": 13, "seat_id": 2, "drew_dice": true}, {"revision": 14, "seat_id": 2}]','[]',0,'2026-12-31 13:52:52.491845',1,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(14,15,'event','everyone','Kitsa','K',1,'{"title": "is hurt", "lines": ["Loses 1 die from talker", "Kitsa is down: the winner says what happens"], "fiction": ["Kitsa is down"], "moment": {"headline": "Kitsa is down", "emblem": "knocked-out-stars", "tone": "bad"}}','kitsa is hurt · loses 1 die from talker · kitsa is down: the winner says what happens','','[{"revision": 15, "seat_id": 2}]','[]',0,'2026-12-31 13:52:52.528269',1,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(15,16,'message','everyone','Kitsa','K',1,'{"text": "*D\u00e9j\u00e0 vu.* \ud83c\udfb2"}','kitsa deja vu. 🎲','','[]','[]',0,'2026-12-31 13:52:52.537752',1,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(16,17,'aside','seats','Ana','A',1,'{"title": "whispers to Mara", "text": "I pocket the key"}','ana whispers to mara · i pocket the key','','[]','[]',0,'2026-12-31 13:52:52.548897',1,2,1,1,0,0,'');
INSERT INTO "tables_entry" VALUES(17,18,'roll','gm','Mara','GM',0,'{"title": "rolls 2d6+1", "dice": [{"face": 2}, {"face": 3}], "total": 6}','mara rolls 2d6+1 · rolled 2, 3 · 6','23','[{"revision": 18, "seat_id": 1, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.556700',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(18,20,'roll','everyone','Mara','GM',0,'{"title": "rolls 4d6kh3", "dice": [{"face": 2, "picked": true}, {"face": 1, "look": "dropped"}, {"face": 5, "picked": true}, {"face": 3, "picked": true}], "total": 10}','mara rolls 4d6kh3 · rolled 2, 1, 5, 3 · 10','2153','[]','[]',1,'2026-12-31 13:52:52.563737',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(19,21,'notice','everyone','Mara','GM',0,'{"title": "adds the chart Weather", "detail": "2 entries"}','mara adds the chart weather · 2 entries','','[{"revision": 21, "seat_id": 1}]','[]',0,'2026-12-31 13:52:52.586279',1,1,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(20,22,'notice','everyone','','',0,'{"title": "A topic to leave out: spiders"}','a topic to leave out: spiders','','[]','[]',0,'2026-12-31 13:52:52.593380',1,NULL,NULL,1,0,0,NULL);
INSERT INTO "tables_entry" VALUES(21,23,'notice','everyone','Ana','A',1,'{"title": "adds The ferryman to the notebook"}','ana adds the ferryman to the notebook','','[{"revision": 23, "seat_id": 2}]','[]',0,'2026-12-31 13:52:52.618423',1,2,NULL,1,0,0,'');
INSERT INTO "tables_entry" VALUES(22,24,'session','everyone','','',0,'{"title": "End of session 1", "recap": {"scenes": ["Into the dungeon: Stone", "Room 2: Stone. Signs of a ritual"], "foes": ["Bog Lurker"], "heroes": [{"name": "Kitsa", "is_new": true, "changes": ["Luck: 3 \u2192 6", "Secret added: Jaded", "Gear added: 50\u2032 of rope", "Injury added: a lost die", "Label added: down"], "news": ["learned the Secret \u201cJaded\u201d", "now carries \u201c50\u2032 of rope\u201d", "was hurt", "went down"], "account": "Joined the story, learned the Secret \u201cJaded\u201d, now carries \u201c50\u2032 of rope\u201d, was hurt and went down. Lost 1 die. Luck rose from 3 to 6."}, {"name": "Avdas Have", "is_new": true}], "faces": [0, 1, 0, 1, 0, 1], "situation": {"where": "We are in room 2 of the dungeon, a place of stone. We found signs of a ritual.", "open": ["We still face Bog Lurker.", "We have 2 exits still to try."]}}}','end of session 1','','[]','[]',0,'2026-12-31 13:52:52.639783',1,NULL,NULL,1,0,0,NULL);
INSERT INTO "tables_entry" VALUES(23,25,'session','everyone','','',0,'{"title": "Session 2: Below", "text": "Previously: we are in room 2 of the dungeon, a place of stone. We found signs of a ritual. Avdas Have joined the story. Kitsa joined the story, learned the Secret \u201cJaded\u201d, now carries \u201c50\u2032 of rope\u201d, was hurt and went down. We still face Bog Lurker. We have 2 exits still to try."}','session 2: below · previously: we are in room 2 of the dungeon, a place of stone. we found signs of a ritual. avdas have joined the story. kitsa joined the story, learned the secret "jaded", now carries "50′ of rope", was hurt and went down. we still face bog lurker. we have 2 exits still to try.','','[]','[]',0,'2026-12-31 13:52:52.694720',2,NULL,NULL,1,0,0,NULL);
INSERT INTO "tables_entry" VALUES(24,26,'roll','everyone','Kitsa','K',1,'{"title": "rolls", "detail": "warrior", "dice": [{"face": 1}, {"face": 5}, {"face": 6}], "why": ["1 die to start", "+2 Trait"], "open": true, "fiction": [], "deed": "takes a chance"}','kitsa rolls · rolled 1, 5, 6 · warrior','156','[{"revision": 26, "seat_id": 2, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.716606',2,2,NULL,1,0,0,'barbute');
INSERT INTO "tables_entry" VALUES(25,19,'session','everyone','','',0,'{"title": "Session 1: The drowned stair"}','session 1: the drowned stair','','[]','[]',0,'2026-12-31 13:52:52.760672',3,NULL,NULL,2,0,0,NULL);
INSERT INTO "tables_entry" VALUES(26,2,'notice','everyone','Ana','A',1,'{"title": "joins the table"}','ana joins the table','','[]','[]',0,'2026-12-31 13:52:52.769540',3,5,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(27,3,'notice','everyone','Ben','B',2,'{"title": "joins the table"}','ben joins the table','','[]','[]',0,'2026-12-31 13:52:52.779016',3,6,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(28,4,'event','everyone','Ana','A',1,'{"title": "brings Sage to the table"}','ana brings sage to the table','','[]','[]',0,'2026-12-31 13:52:52.795003',3,5,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(29,5,'event','everyone','Ben','B',2,'{"title": "brings Nadia Serrano to the table"}','ben brings nadia serrano to the table','1354434352523215356523','[]','[]',0,'2026-12-31 13:52:52.853992',3,6,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(30,6,'event','everyone','Mara','GM',0,'{"title": "begins a story, with a vision", "text": "A time bomb is ticking: you know how long, not where. A museum; a new exhibit unveiling.", "fiction": [], "begins": true, "moment": {"headline": "You have Seen", "emblem": "third-eye", "over": "A story begins", "under": "A time bomb is ticking: you know how long, not where. A museum; a new exhibit unveiling."}}','mara begins a story, with a vision · a time bomb is ticking: you know how long, not where. a museum; a new exhibit unveiling.','16353','[{"revision": 6, "seat_id": 4, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.878845',3,4,NULL,2,1,0,'');
INSERT INTO "tables_entry" VALUES(31,6,'scene','everyone','Mara','GM',0,'{"title": "Scene 1 \u00b7 Intro: someone is doing something they shouldn''t", "detail": "the bathroom \u00b7 a duel of words", "fiction": [], "heading": "Scene 1", "prompt": "Someone is doing something they shouldn''t. The bathroom. A duel of words.", "emblem": "crossed-swords"}','scene 1 · intro: someone is doing something they shouldn''t · the bathroom · a duel of words','','[{"revision": 6, "seat_id": 4, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.879967',3,4,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(32,8,'roll','everyone','Sage','S',1,'{"title": "asks the oracle", "dice": [{"face": 6, "look": "foresight"}], "result": "Yes, and", "tone": "good", "lines": ["Spends Foresight: a 6 replaces a 4"], "fiction": []}','sage asks the oracle · rolled 6 · yes, and · spends foresight: a 6 replaces a 4','4','[{"revision": 7, "seat_id": 5, "drew_dice": true}, {"revision": 8, "seat_id": 5}]','[]',0,'2026-12-31 13:52:52.899597',3,5,NULL,2,0,0,'wizard-face');
INSERT INTO "tables_entry" VALUES(33,9,'event','everyone','Sage','S',1,'{"title": "names no motif", "fiction": [], "narrated": true}','sage names no motif','','[{"revision": 9, "seat_id": 5}]','[]',0,'2026-12-31 13:52:52.929078',3,5,NULL,2,0,0,'wizard-face');
INSERT INTO "tables_entry" VALUES(34,10,'event','everyone','Sage','S',1,'{"title": "gains a Debility: afraid", "deed": "has a new trouble: afraid"}','sage gains a debility: afraid','','[{"revision": 10, "seat_id": 5}]','[]',0,'2026-12-31 13:52:52.936253',3,5,NULL,2,0,0,'wizard-face');
INSERT INTO "tables_entry" VALUES(35,11,'message','everyone','Sage','S',1,'{"text": "*D\u00e9j\u00e0 vu.* \ud83c\udfb2"}','sage deja vu. 🎲','','[]','[]',0,'2026-12-31 13:52:52.942727',3,5,NULL,2,0,0,'wizard-face');
INSERT INTO "tables_entry" VALUES(36,12,'aside','seats','Ana','A',1,'{"title": "whispers to Mara", "text": "I pocket the key"}','ana whispers to mara · i pocket the key','','[]','[]',0,'2026-12-31 13:52:52.952218',3,5,4,2,0,0,'');
INSERT INTO "tables_entry" VALUES(37,13,'roll','gm','Mara','GM',0,'{"title": "rolls 2d6+1", "dice": [{"face": 3}, {"face": 5}], "total": 9}','mara rolls 2d6+1 · rolled 3, 5 · 9','35','[{"revision": 13, "seat_id": 4, "drew_dice": true}]','[]',0,'2026-12-31 13:52:52.957095',3,4,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(38,15,'roll','everyone','Mara','GM',0,'{"title": "rolls 4d6kh3", "dice": [{"face": 6, "picked": true}, {"face": 2, "look": "dropped"}, {"face": 5, "picked": true}, {"face": 4, "picked": true}], "total": 15}','mara rolls 4d6kh3 · rolled 6, 2, 5, 4 · 15','6254','[]','[]',1,'2026-12-31 13:52:52.961479',3,4,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(39,16,'notice','everyone','Mara','GM',0,'{"title": "adds the chart Weather", "detail": "2 entries"}','mara adds the chart weather · 2 entries','','[{"revision": 16, "seat_id": 4}]','[]',0,'2026-12-31 13:52:52.981425',3,4,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(40,17,'notice','everyone','','',0,'{"title": "A topic to leave out: spiders"}','a topic to leave out: spiders','','[]','[]',0,'2026-12-31 13:52:53.000076',3,NULL,NULL,2,0,0,NULL);
INSERT INTO "tables_entry" VALUES(41,18,'notice','everyone','Ana','A',1,'{"title": "adds The ferryman to the notebook"}','ana adds the ferryman to the notebook','','[{"revision": 18, "seat_id": 5}]','[]',0,'2026-12-31 13:52:53.020622',3,5,NULL,2,0,0,'');
INSERT INTO "tables_entry" VALUES(42,19,'session','everyone','','',0,'{"title": "End of session 1", "recap": {"scenes": ["Scene 1: Someone is doing something they shouldn''t. The bathroom. A duel of words"], "heroes": [{"name": "Sage", "is_new": true, "changes": ["Foresight die removed: 6", "Debility added: afraid"], "news": ["gained the Debility \u201cafraid\u201d"], "account": "Joined the story and gained the Debility \u201cafraid\u201d. Spent 1 Foresight die."}, {"name": "Nadia Serrano", "is_new": true}], "faces": [0, 0, 0, 1, 0, 0], "situation": {"where": "We are in the bathroom. Someone is doing something they shouldn''t.", "open": ["We have Seen what is coming. A time bomb is ticking: we know how long, not where."]}}}','end of session 1','','[]','[]',0,'2026-12-31 13:52:53.038153',3,NULL,NULL,2,0,0,NULL);
INSERT INTO "tables_entry" VALUES(43,20,'session','everyone','','',0,'{"title": "Session 2: Below", "text": "Previously: we are in the bathroom. Someone is doing something they shouldn''t. Nadia Serrano joined the story. Sage joined the story and gained the Debility \u201cafraid\u201d. We have Seen what is coming. A time bomb is ticking: we know how long, not where."}','session 2: below · previously: we are in the bathroom. someone is doing something they shouldn''t. nadia serrano joined the story. sage joined the story and gained the debility "afraid". we have seen what is coming. a time bomb is ticking: we know how long, not where.','','[]','[]',0,'2026-12-31 13:52:53.092182',4,NULL,NULL,2,0,0,NULL);
INSERT INTO "tables_entry" VALUES(44,21,'roll','everyone','Sage','S',1,'{"title": "rolls", "dice": [{"face": 2}, {"face": 5}, {"face": 6}], "why": ["Savvy 3"], "open": true, "deed": "takes a chance"}','sage rolls · rolled 2, 5, 6','256','[{"revision": 21, "seat_id": 5, "drew_dice": true}]','[]',0,'2026-12-31 13:52:53.117948',4,5,NULL,2,0,0,'wizard-face');
INSERT INTO "tables_entry" VALUES(45,18,'session','everyone','','',0,'{"title": "Session 1: The drowned stair"}','session 1: the drowned stair','','[]','[]',0,'2026-12-31 13:52:53.159582',5,NULL,NULL,3,0,0,NULL);
INSERT INTO "tables_entry" VALUES(46,2,'notice','everyone','Ana','A',1,'{"title": "joins the table"}','ana joins the table','','[]','[]',0,'2026-12-31 13:52:53.166779',5,8,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(47,3,'notice','everyone','Ben','B',2,'{"title": "joins the table"}','ben joins the table','','[]','[]',0,'2026-12-31 13:52:53.173430',5,9,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(48,4,'notice','everyone','Mara','GM',0,'{"title": "changes the table", "lines": ["Pace: live \u2192 by post"]}','mara changes the table · pace: live → by post','','[{"revision": 4, "seat_id": 7}]','[]',0,'2026-12-31 13:52:53.382860',5,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(49,5,'notice','gm','Mara','GM',0,'{"title": "puts The Last Ferry on the desk", "detail": "1 scene, 1 person, 1 handout, 1 clock, 2 charts"}','mara puts the last ferry on the desk · 1 scene, 1 person, 1 handout, 1 clock, 2 charts','','[{"revision": 5, "seat_id": 7}]','[]',0,'2026-12-31 13:52:53.710513',5,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(50,6,'event','everyone','Ana','A',1,'{"title": "brings Osric to the table"}','ana brings osric to the table','','[]','[]',0,'2026-12-31 13:52:53.724402',5,8,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(51,7,'notice','everyone','Ana','A',1,'{"title": "changes the emblem of Osric"}','ana changes the emblem of osric','','[{"revision": 7, "seat_id": 8}]','[]',0,'2026-12-31 13:52:53.743946',5,8,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(52,8,'notice','everyone','Ana','A',1,'{"title": "adds the portrait of Osric"}','ana adds the portrait of osric','','[{"revision": 8, "seat_id": 8}]','[]',0,'2026-12-31 13:52:53.926465',5,8,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(53,9,'event','everyone','Ben','B',2,'{"title": "brings Avdas Have to the table"}','ben brings avdas have to the table','4','[]','[]',0,'2026-12-31 13:52:53.940114',5,9,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(54,10,'message','everyone','Osric','O',1,'{"text": "*D\u00e9j\u00e0 vu.* \ud83c\udfb2", "portrait": {"key": "c63f2d80bb842acdcb17d4ab", "width": 60, "height": 40, "description": "Tall"}}','osric deja vu. 🎲','','[]','[]',0,'2026-12-31 13:52:53.955958',5,8,NULL,3,0,0,'hood');
INSERT INTO "tables_entry" VALUES(55,11,'aside','seats','Ana','A',1,'{"title": "whispers to Mara", "text": "I pocket the key"}','ana whispers to mara · i pocket the key','','[]','[]',0,'2026-12-31 13:52:53.960535',5,8,7,3,0,0,'');
INSERT INTO "tables_entry" VALUES(56,12,'roll','gm','Mara','GM',0,'{"title": "rolls 2d6+1", "dice": [{"face": 3}, {"face": 4}], "total": 8}','mara rolls 2d6+1 · rolled 3, 4 · 8','34','[{"revision": 12, "seat_id": 7, "drew_dice": true}]','[]',0,'2026-12-31 13:52:53.964346',5,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(57,14,'roll','everyone','Mara','GM',0,'{"title": "rolls 4d6kh3", "dice": [{"face": 3, "picked": true}, {"face": 5, "picked": true}, {"face": 2, "look": "dropped"}, {"face": 5, "picked": true}], "total": 13}','mara rolls 4d6kh3 · rolled 3, 5, 2, 5 · 13','3525','[]','[]',1,'2026-12-31 13:52:53.968082',5,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(58,15,'notice','everyone','Mara','GM',0,'{"title": "adds the chart Weather", "detail": "2 entries"}','mara adds the chart weather · 2 entries','','[{"revision": 15, "seat_id": 7}]','[]',0,'2026-12-31 13:52:53.982459',5,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(59,16,'notice','everyone','','',0,'{"title": "A topic to leave out: spiders"}','a topic to leave out: spiders','','[]','[]',0,'2026-12-31 13:52:53.986514',5,NULL,NULL,3,0,0,NULL);
INSERT INTO "tables_entry" VALUES(60,17,'notice','everyone','Ana','A',1,'{"title": "adds The ferryman to the notebook"}','ana adds the ferryman to the notebook','','[{"revision": 17, "seat_id": 8}]','[]',0,'2026-12-31 13:52:54.000678',5,8,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(61,18,'session','everyone','','',0,'{"title": "End of session 1", "recap": {"heroes": [{"name": "Osric", "is_new": true}, {"name": "Avdas Have", "is_new": true}], "situation": {}}}','end of session 1','','[]','[]',0,'2026-12-31 13:52:54.015321',5,NULL,NULL,3,0,0,NULL);
INSERT INTO "tables_entry" VALUES(62,19,'session','everyone','','',0,'{"title": "Session 2: Below", "text": "Previously: Osric and Avdas Have joined the story."}','session 2: below · previously: osric and avdas have joined the story.','','[]','[]',0,'2026-12-31 13:52:54.059175',6,NULL,NULL,3,0,0,NULL);
INSERT INTO "tables_entry" VALUES(63,20,'notice','gm','Mara','GM',0,'{"title": "saves Mara\u2019s Rydu table as an adventure", "detail": "1 scene, 1 person, 1 thing, 1 handout, 1 clock, 3 charts, the fantasy genre", "lines": ["Start it again, or download it, from the home page."]}','mara saves mara''s rydu table as an adventure · start it again, or download it, from the home page. · 1 scene, 1 person, 1 thing, 1 handout, 1 clock, 3 charts, the fantasy genre','','[]','[]',0,'2026-12-31 13:52:54.106725',6,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(64,21,'scene','everyone','Mara','GM',0,'{"title": "Midstream", "fiction": []}','midstream','','[{"revision": 21, "seat_id": 7}]','[]',0,'2026-12-31 13:52:54.111302',6,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(65,22,'message','everyone','Mara','GM',0,'{"text": "The far bank.", "picture": {"key": "4abe0b13ba873dbf74d8fcb7", "width": 60, "height": 40, "description": "Reeds"}}','mara the far bank. · picture: reeds','','[]','[]',0,'2026-12-31 13:52:54.131678',6,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(66,23,'notice','everyone','Mara','GM',0,'{"title": "publishes the story", "lines": ["Anyone with its link can read it, and later play is added", "The link is in the journal, where you can keep your own words out"]}','mara publishes the story · anyone with its link can read it, and later play is added · the link is in the journal, where you can keep your own words out','','[]','[]',0,'2026-12-31 13:52:54.148544',6,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(67,24,'notice','everyone','Mara','GM',0,'{"title": "relays the public story to Discord"}','mara relays the public story to discord','','[]','[]',0,'2026-12-31 13:52:54.381138',6,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(68,25,'message','everyone','Mara','GM',0,'{"text": "A bell rings. @Ben?", "named": ["@Ben"]}','mara a bell rings. @ben?','','[]','[]',0,'2026-12-31 13:52:54.398790',6,7,NULL,3,0,0,'');
INSERT INTO "tables_entry" VALUES(69,26,'roll','everyone','Osric','O',1,'{"title": "rolls", "detail": "warrior", "dice": [{"face": 1}, {"face": 5}, {"face": 6}], "why": ["1 die to start", "+2 Trait"], "open": true, "fiction": [], "deed": "takes a chance", "portrait": {"key": "c63f2d80bb842acdcb17d4ab", "width": 60, "height": 40, "description": "Tall"}}','osric rolls · rolled 1, 5, 6 · warrior','156','[{"revision": 26, "seat_id": 8, "drew_dice": true}]','[]',0,'2026-12-31 13:52:54.420651',6,8,NULL,3,0,0,'hood');
CREATE TABLE "tables_interest" ("seat_id" bigint NOT NULL PRIMARY KEY REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "level" varchar(10) NOT NULL);
CREATE TABLE "tables_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "topic" varchar(10) NOT NULL, "title" varchar(60) NOT NULL, "text" text NOT NULL, "owner_id" bigint NULL REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "former_names" text NOT NULL, "hidden" bool NOT NULL, "prepared" bool NOT NULL, "picture" text NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)), "emblem" varchar(40) NOT NULL);
INSERT INTO "tables_note" VALUES(1,'people','The ferryman','Owes us a crossing.',NULL,1,'',0,0,NULL,'');
INSERT INTO "tables_note" VALUES(2,'people','The ferryman','Owes us a crossing.',NULL,2,'',0,0,NULL,'');
INSERT INTO "tables_note" VALUES(3,'people','Odile Marsh','Runs the ferry, and counts her passengers twice.

> [!secret] Her bargain
> She owes the river one passenger a year.',NULL,3,'',1,1,NULL,'');
INSERT INTO "tables_note" VALUES(4,'handouts','The fare board','',NULL,3,'',1,1,'{"key": "151853e4385249bab62b9798", "width": 60, "height": 40}','');
INSERT INTO "tables_note" VALUES(5,'things','About The Last Ferry','One crossing, in fog. Somebody aboard has not paid.

tags: [river, night]',NULL,3,'',1,1,NULL,'');
INSERT INTO "tables_note" VALUES(6,'people','The ferryman','Owes us a crossing.',NULL,3,'',0,0,NULL,'');
CREATE TABLE "tables_outgoing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "errand" varchar(10) NOT NULL, "entry_id" bigint NULL, "created_at" datetime NOT NULL, "due_at" datetime NOT NULL, "failures" smallint unsigned NOT NULL CHECK ("failures" >= 0), "claim" varchar(32) NOT NULL, "device_id" bigint NULL, "seat_id" bigint NULL REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "webhook_id" bigint NULL REFERENCES "tables_webhook" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tables_outgoing" VALUES(1,'move',NULL,'2026-12-31 13:52:54.410951','2026-12-31 13:52:54.410953',0,'',1,9,NULL);
INSERT INTO "tables_outgoing" VALUES(2,'entry',68,'2026-12-31 13:52:54.411680','2026-12-31 13:52:54.411682',0,'',NULL,NULL,1);
INSERT INTO "tables_outgoing" VALUES(3,'move',NULL,'2026-12-31 13:52:54.411699','2026-12-31 13:52:54.411700',0,'',NULL,9,1);
CREATE TABLE "tables_ownchart" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(60) NOT NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "body_id" char(32) NOT NULL REFERENCES "tables_chartbody" ("id") DEFERRABLE INITIALLY DEFERRED, "replaces" varchar(100) NOT NULL, "literal" bool NOT NULL, "former_names" text NOT NULL, "hidden" bool NOT NULL);
INSERT INTO "tables_ownchart" VALUES(1,'Weather',1,'cbf11fc1c27341a2b44f7802cccaab5f','',0,'',0);
INSERT INTO "tables_ownchart" VALUES(2,'Weather',2,'559f8ac6c3d8483ca09e9f1d7f3ce979','',0,'',0);
INSERT INTO "tables_ownchart" VALUES(3,'Gossip',3,'c9d70d4d1f7f45d9b0631deccb3e5230','',0,'',1);
INSERT INTO "tables_ownchart" VALUES(4,'Flotsam',3,'0cdcd1842ef547e7b0115f86600e0555','',0,'',1);
INSERT INTO "tables_ownchart" VALUES(5,'Weather',3,'c10f99fbb9c94e7db07ea2915a35036e','',0,'',0);
CREATE TABLE "tables_playsession" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "title" varchar(60) NOT NULL, "started_at" datetime NOT NULL, "ended_at" datetime NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "retold" text NOT NULL, CONSTRAINT "session_numbers" UNIQUE ("table_id", "number"));
INSERT INTO "tables_playsession" VALUES(1,1,'The drowned stair','2026-12-31 13:52:52.128539','2026-12-31 13:52:52.627871',1,'');
INSERT INTO "tables_playsession" VALUES(2,2,'Below','2026-12-31 13:52:52.693447',NULL,1,'');
INSERT INTO "tables_playsession" VALUES(3,1,'The drowned stair','2026-12-31 13:52:52.759913','2026-12-31 13:52:53.029676',2,'');
INSERT INTO "tables_playsession" VALUES(4,2,'Below','2026-12-31 13:52:53.090879',NULL,2,'');
INSERT INTO "tables_playsession" VALUES(5,1,'The drowned stair','2026-12-31 13:52:53.159055','2026-12-31 13:52:54.008290',3,'');
INSERT INTO "tables_playsession" VALUES(6,2,'Below','2026-12-31 13:52:54.057218',NULL,3,'');
CREATE TABLE "tables_presence" ("page" varchar(64) NOT NULL PRIMARY KEY, "table_id" bigint NOT NULL, "seat_id" bigint NOT NULL, "expires_at" datetime NOT NULL);
CREATE TABLE "tables_publication" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(32) NOT NULL UNIQUE, "spans" text NOT NULL CHECK ((JSON_VALID("spans") OR "spans" IS NULL)), "later_than" bigint NULL, "story" bigint NOT NULL, "table_id" bigint NOT NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tables_publication" VALUES(1,'9f75e61e6fd5dc503a9509a5dbdae94f','[[45, 65]]',65,0,3);
CREATE TABLE "tables_pushkey" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "private" text NOT NULL, "public" text NOT NULL, "for_browsers" text NOT NULL);
INSERT INTO "tables_pushkey" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgHuP2FyNFG2835+GN
QIVMquc80X5qe0Vp8SLFiQYt4V2hRANCAARD8obRZEArDANeqI8N+Q6/+yoh1Mc0
5qCdADO9EIWFECq7HAqhOPT6BQcCrR2VrcXDj+LppmhrB5BMBpOKE+nW
-----END PRIVATE KEY-----
','-----BEGIN PUBLIC KEY-----
MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEQ/KG0WRAKwwDXqiPDfkOv/sqIdTH
NOagnQAzvRCFhRAquxwKoTj0+gUHAq0dla3Fw4/i6aZoaweQTAaTihPp1g==
-----END PUBLIC KEY-----
','BEPyhtFkQCsMA16ojw35Dr_7KiHUxzTmoJ0AM70QhYUQKrscCqE49PoFBwKtHZWtxcOP4ummaGsHkEwGk4oT6dY');
CREATE TABLE "tables_readposition" ("seat_id" bigint NOT NULL PRIMARY KEY REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "entry_id" bigint NOT NULL, "read_at" datetime NOT NULL, "looking_until" datetime NULL, "page" varchar(32) NOT NULL);
INSERT INTO "tables_readposition" VALUES(2,1,'2026-12-31 13:52:52.234771',NULL,'');
INSERT INTO "tables_readposition" VALUES(3,2,'2026-12-31 13:52:52.245716',NULL,'');
INSERT INTO "tables_readposition" VALUES(5,25,'2026-12-31 13:52:52.768115',NULL,'');
INSERT INTO "tables_readposition" VALUES(6,26,'2026-12-31 13:52:52.777720',NULL,'');
INSERT INTO "tables_readposition" VALUES(8,66,'2026-12-31 13:52:54.158761',NULL,'');
INSERT INTO "tables_readposition" VALUES(9,46,'2026-12-31 13:52:53.172397',NULL,'');
CREATE TABLE "tables_relayed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "entry_id" bigint NOT NULL, "parts" text NOT NULL CHECK ((JSON_VALID("parts") OR "parts" IS NULL)), "moves" text NOT NULL CHECK ((JSON_VALID("moves") OR "moves" IS NULL)), "webhook_id" bigint NOT NULL REFERENCES "tables_webhook" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "relayed_once" UNIQUE ("webhook_id", "entry_id"));
CREATE TABLE "tables_scene" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hidden" bool NOT NULL, "former_names" text NOT NULL, "title" varchar(60) NOT NULL, "text" text NOT NULL, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "picture" text NULL CHECK ((JSON_VALID("picture") OR "picture" IS NULL)), "emblem" varchar(40) NOT NULL);
INSERT INTO "tables_scene" VALUES(1,1,'','The landing','A lamp swings over black water.

> [!secret]
> Start [[The fog]] when they cast off.',3,NULL,'');
CREATE TABLE "tables_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "role" varchar(10) NOT NULL, "colour" smallint unsigned NOT NULL CHECK ("colour" >= 0), "playing_id" bigint NULL, "redraw_at" bigint NOT NULL, "player_id" bigint NULL REFERENCES "characters_player" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, "words_out" bool NOT NULL, CONSTRAINT "one_seat_a_player" UNIQUE ("table_id", "player_id"));
INSERT INTO "tables_seat" VALUES(1,'Mara','gm',0,NULL,0,1,1,0);
INSERT INTO "tables_seat" VALUES(2,'Ana','player',1,1,2,2,1,0);
INSERT INTO "tables_seat" VALUES(3,'Ben','player',2,2,3,3,1,0);
INSERT INTO "tables_seat" VALUES(4,'Mara','gm',0,NULL,0,4,2,0);
INSERT INTO "tables_seat" VALUES(5,'Ana','player',1,3,2,5,2,0);
INSERT INTO "tables_seat" VALUES(6,'Ben','player',2,4,3,6,2,0);
INSERT INTO "tables_seat" VALUES(7,'Mara','gm',0,NULL,0,7,3,0);
INSERT INTO "tables_seat" VALUES(8,'Ana','player',1,5,2,8,3,0);
INSERT INTO "tables_seat" VALUES(9,'Ben','player',2,6,3,9,3,0);
CREATE TABLE "tables_seating" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "away" bool NOT NULL, "call" varchar(200) NOT NULL, "hero_id" bigint NOT NULL UNIQUE REFERENCES "characters_hero" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tables_seating" VALUES(1,0,'',1,2,1);
INSERT INTO "tables_seating" VALUES(2,0,'',2,3,1);
INSERT INTO "tables_seating" VALUES(3,0,'',3,5,2);
INSERT INTO "tables_seating" VALUES(4,0,'',4,6,2);
INSERT INTO "tables_seating" VALUES(5,0,'',5,8,3);
INSERT INTO "tables_seating" VALUES(6,0,'',6,9,3);
CREATE TABLE "tables_step" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "revision" bigint NOT NULL, "key" varchar(64) NOT NULL, "subjects" text NOT NULL CHECK ((JSON_VALID("subjects") OR "subjects" IS NULL)), "rows" text NULL CHECK ((JSON_VALID("rows") OR "rows" IS NULL)), "cards" text NOT NULL CHECK ((JSON_VALID("cards") OR "cards" IS NULL)), "table_id" bigint NOT NULL REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_step_a_revision" UNIQUE ("table_id", "revision"), CONSTRAINT "a_key_acts_once" UNIQUE ("table_id", "key"));
INSERT INTO "tables_step" VALUES(1,1,'revision 1','{}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(2,2,'revision 2','{"seat:2": "the seat"}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(3,3,'revision 3','{"seat:3": "the seat"}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(4,4,'965da068dc3a4df195529e588119f636','{"hero:1": "the hero", "seat:2": "the seat"}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(5,5,'ee1504b5c013410fbb973598a6bd15f2','{"hero:2": "the hero", "seat:3": "the seat"}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(6,6,'d6d95cc8ce35403d8c74671d9a58f4d2','{"hero:1": "the hero"}','[["rydu.vitals", 1, "hero:1", {"luck": 3}, {"luck": 12}]]','{"6": null}',1);
INSERT INTO "tables_step" VALUES(7,7,'47879ca908fa4cb6ba08db31f5cb1eac','{"hero:1": "the hero"}','[["rydu.vitals", 1, "hero:1", {"luck": 12}, {"luck": 5}], ["rydu.secret", 1, "hero:1", null, {}]]','{"7": null}',1);
INSERT INTO "tables_step" VALUES(8,8,'d06295c785564200abe3cf2b69b8f692','{"hero:1": "the hero"}','[["rydu.gear", 1, "hero:1", null, {}]]','{"8": null}',1);
INSERT INTO "tables_step" VALUES(9,9,'b8d6cc78f99346fd8d9ac1bd41ef9b45','{"room:1,0,0": "room 1", "dungeon": "the dungeon"}','[["rydu.room", 1, "room:1,0,0", null, {}], ["rydu.dungeon", 1, "dungeon", null, {}]]','{"9": null}',1);
INSERT INTO "tables_step" VALUES(10,10,'094967a58e6949e1bb4e427506dfd463','{"room:1,0,-1": "room 2", "dungeon": "the dungeon"}','[["rydu.room", 2, "room:1,0,-1", null, {}], ["rydu.dungeon", 1, "dungeon", {"party_room_id": 1, "theme_rooms_left": 2, "layout": 1}, {"party_room_id": 2, "theme_rooms_left": 1, "layout": 3}]]','{"10": null}',1);
INSERT INTO "tables_step" VALUES(11,11,'5150cc9c83c94e78b54781c77b19beba','{"rydu.foe:1": "the foe", "rydu.keptfoe:1": "the kept foe"}','[["rydu.foe", 1, "rydu.foe:1", null, {}], ["rydu.keptfoe", 1, "rydu.keptfoe:1", null, {}]]','{"11": null}',1);
INSERT INTO "tables_step" VALUES(12,12,'236e9050921f48bea6f0fc23f1c3c572','{"rydu.foe:2": "the foe"}','[["rydu.foe", 2, "rydu.foe:2", null, {}]]','{"12": null}',1);
INSERT INTO "tables_step" VALUES(13,13,'ee3c25f9f0e54fcc8e63f4dd229d62eb','{"hero:1": "the hero"}','[["characters.hero", 1, "hero:1", {"has_played": false}, {"has_played": true}], ["rydu.roll", 1, "hero:1", null, {}]]','{"13": null}',1);
INSERT INTO "tables_step" VALUES(14,14,'dc5187cfe9984d4e85270324cc2f4e71','{"hero:1": "the hero"}','[["rydu.vitals", 1, "hero:1", {"luck": 5}, {"luck": 6}], ["rydu.roll", 1, "hero:1", {"id": 1, "hero_id": 1, "entry_id": 13, "ticket": 13, "purpose": "basic", "dice": [[2, false], [4, false], [6, false]], "sources": [[1, "to start"], [2, "Trait"]], "modifiers": [], "picked": null, "counts_as": "", "move": ["", "", ""], "trait_id": 1, "foe_id": null, "foe_name": "", "foe_damage": 0}, null]]','{"13": {"title": "attempts: to cross the bridge", "detail": "warrior", "dice": [{"face": 2}, {"face": 4}, {"face": 6}], "why": ["1 die to start", "+2 Trait"], "open": true, "fiction": [], "deed": "tries to cross the bridge"}}',1);
INSERT INTO "tables_step" VALUES(15,15,'4ca81baff24d4dfaacd108945c91e59d','{"hero:1": "the hero"}','[["rydu.injury", 1, "hero:1", null, {}], ["rydu.trait", 2, "hero:1", {"down": false}, {"down": true}]]','{"14": null}',1);
INSERT INTO "tables_step" VALUES(16,16,'9536e696e6b2476d94ed79e9edcd5105','{}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(17,17,'07a85e60e17745e5b018b190cf960d5a','{}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(18,18,'2c7f35286c3c4d5bb4716a9c79bf6f76','{}','[]','{"17": null}',1);
INSERT INTO "tables_step" VALUES(19,19,'7ff53768426041329c5d1db681f69ec3','{}','[]','{"18": null}',1);
INSERT INTO "tables_step" VALUES(20,20,'592e034bd0674dcf842e5e31e342c622','{}','[]','{}',1);
INSERT INTO "tables_step" VALUES(21,21,'aa51cf39ef70448dbd07019d52383ef5','{"tables.ownchart:1": "the chart"}','[["tables.ownchart", 1, "tables.ownchart:1", null, {}]]','{"19": null}',1);
INSERT INTO "tables_step" VALUES(22,22,'e6937298a9d64ceeb36560d1a04e4147','{"table": "the table"}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(23,23,'1294c75dd1254650aaaf00b67786e6f5','{"tables.note:1": "the note"}','[["tables.note", 1, "tables.note:1", null, {}]]','{"21": null}',1);
INSERT INTO "tables_step" VALUES(24,24,'0555c1a1b730404dada73613ef04bd12','{}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(25,25,'754c8362d86042ffb8df89dbabd1723c','{}',NULL,'{}',1);
INSERT INTO "tables_step" VALUES(26,26,'d9d814c1bb034244a48dd8876315079e','{"hero:1": "the hero"}','[["rydu.roll", 2, "hero:1", null, {}]]','{"24": null}',1);
INSERT INTO "tables_step" VALUES(27,1,'revision 1','{}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(28,2,'revision 2','{"seat:5": "the seat"}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(29,3,'revision 3','{"seat:6": "the seat"}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(30,4,'284c02c87038469caed48b9464e541a0','{"hero:3": "the hero", "seat:5": "the seat"}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(31,5,'6e187ef6733a42bcaa3c0c511c3ba944','{"hero:4": "the hero", "seat:6": "the seat"}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(32,6,'67133f4da36f409684e6fcccd3df27d2','{"story": "the story", "hero:3": "the hero", "hero:4": "the hero"}','[["blindside.story", 1, "story", null, {}], ["blindside.part", 1, "hero:3", null, {}], ["blindside.part", 2, "hero:4", null, {}], ["blindside.scene", 1, "story", null, {}]]','{"30": null, "31": null}',2);
INSERT INTO "tables_step" VALUES(33,7,'1f46fdd5719d4f9295d7279760d88043','{}','[]','{"32": null}',2);
INSERT INTO "tables_step" VALUES(34,8,'b4d21e7443e24dcdbfeb792f6b2cbaef','{"hero:3": "the hero"}','[["characters.hero", 3, "hero:3", {"has_played": false}, {"has_played": true}], ["blindside.foresight", 7, "hero:3", {"id": 7, "hero_id": 3, "slot": 1, "face": 6}, null], ["blindside.part", 1, "hero:3", {"spent_in": null, "motif_offered_in": null}, {"spent_in": 1, "motif_offered_in": 1}]]','{"32": {"title": "asks the oracle", "dice": [{"face": 4}], "result": "Yes, but", "tone": "mixed", "offers": [{"label": "Foresight 6: yes, and", "action": "blindside.change_answer", "params": {"hero": "3", "face": "6"}, "fleeting": true, "for_hero": 3}, {"label": "Foresight 5: yes, and", "action": "blindside.change_answer", "params": {"hero": "3", "face": "5"}, "fleeting": true, "for_hero": 3}, {"label": "Foresight 4: yes, but", "action": "blindside.change_answer", "params": {"hero": "3", "face": "4"}, "fleeting": true, "for_hero": 3}, {"label": "Foresight 3: yes, but", "action": "blindside.change_answer", "params": {"hero": "3", "face": "3"}, "fleeting": true, "for_hero": 3}, {"label": "Foresight 2: no, and", "action": "blindside.change_answer", "params": {"hero": "3", "face": "2"}, "fleeting": true, "for_hero": 3}, {"label": "Foresight 1: no, and", "action": "blindside.change_answer", "params": {"hero": "3", "face": "1"}, "fleeting": true, "for_hero": 3}]}}',2);
INSERT INTO "tables_step" VALUES(35,9,'1733c92e5853422c8f8e5c32193d262f','{"hero:3": "the hero"}','[["blindside.part", 1, "hero:3", {"motif_offered_in": 1}, {"motif_offered_in": null}]]','{"33": null}',2);
INSERT INTO "tables_step" VALUES(36,10,'056abaa623734982bc57ed3f0d737bd3','{"hero:3": "the hero"}','[["blindside.debility", 1, "hero:3", null, {}]]','{"34": null}',2);
INSERT INTO "tables_step" VALUES(37,11,'e5db1d7f54a34cc7a58a668f33c4f5cf','{}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(38,12,'f287eb06a4974c02b5a18e4f0b836645','{}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(39,13,'56aaf02d5b4a4edbbc4b8729d19f2796','{}','[]','{"37": null}',2);
INSERT INTO "tables_step" VALUES(40,14,'abccdeb9764a429a937cdb31f625f43d','{}','[]','{"38": null}',2);
INSERT INTO "tables_step" VALUES(41,15,'aeb9b601b2054ea39b4865b0257da4b8','{}','[]','{}',2);
INSERT INTO "tables_step" VALUES(42,16,'b42868a6fcf64811bba2e3a34e1d6223','{"tables.ownchart:2": "the chart"}','[["tables.ownchart", 2, "tables.ownchart:2", null, {}]]','{"39": null}',2);
INSERT INTO "tables_step" VALUES(43,17,'d0e9f65e9efb4629964644017edd3361','{"table": "the table"}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(44,18,'31902469f0b041f9974e6fb8d8b54f8d','{"tables.note:2": "the note"}','[["tables.note", 2, "tables.note:2", null, {}]]','{"41": null}',2);
INSERT INTO "tables_step" VALUES(45,19,'010d31b60e234c1b9492387e65d3fa90','{}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(46,20,'fcecb77d7ac245ffa6a5783fe1fd8eeb','{}',NULL,'{}',2);
INSERT INTO "tables_step" VALUES(47,21,'a70f5cded96745ad8a98be991a5529a9','{"hero:3": "the hero"}','[["blindside.part", 1, "hero:3", {"may_divide": true}, {"may_divide": false}], ["blindside.roll", 1, "hero:3", null, {}]]','{"44": null}',2);
INSERT INTO "tables_step" VALUES(48,1,'revision 1','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(49,2,'revision 2','{"seat:8": "the seat"}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(50,3,'revision 3','{"seat:9": "the seat"}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(51,4,'cfe2ac7fda634ca1811b4c3b15dee601','{"table": "the table"}','[["tables.table", 3, "table", {"by_post": false}, {"by_post": true}]]','{"48": null}',3);
INSERT INTO "tables_step" VALUES(52,5,'5aa85128d47147009aac1c204b2e5f40','{"tables.scene:1": "the scene", "tables.note:3": "the note", "tables.note:4": "the note", "tables.clock:1": "the clock", "tables.ownchart:3": "the chart", "tables.ownchart:4": "the chart", "tables.note:5": "the note"}','[["tables.scene", 1, "tables.scene:1", null, {}], ["tables.note", 3, "tables.note:3", null, {}], ["tables.note", 4, "tables.note:4", null, {}], ["tables.clock", 1, "tables.clock:1", null, {}], ["tables.ownchart", 3, "tables.ownchart:3", null, {}], ["tables.ownchart", 4, "tables.ownchart:4", null, {}], ["tables.note", 5, "tables.note:5", null, {}]]','{"49": null}',3);
INSERT INTO "tables_step" VALUES(53,6,'d38e26ec330c4d7d9c05fc05514dd2c7','{"hero:5": "the hero", "seat:8": "the seat"}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(54,7,'165113a11a20411f8b57e6c084c38fdb','{"hero:5": "the hero"}','[["characters.hero", 5, "hero:5", {"emblem": ""}, {"emblem": "hood"}]]','{"51": null}',3);
INSERT INTO "tables_step" VALUES(55,8,'4b0cfabe5d864d67ba909fadd4d6f305','{"hero:5": "the hero"}','[["characters.hero", 5, "hero:5", {"picture": null}, {"picture": {"key": "c63f2d80bb842acdcb17d4ab", "width": 60, "height": 40, "description": "Tall"}}]]','{"52": null}',3);
INSERT INTO "tables_step" VALUES(56,9,'b3e86aebcda64bef971d35660d18e8ba','{"hero:6": "the hero", "seat:9": "the seat"}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(57,10,'af1223d9ef4441ea9068f8dff415bbf2','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(58,11,'ca56f0e7b5c249ebac84af517d8b8bed','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(59,12,'d861a66a51384a3d8cc2737ef207d748','{}','[]','{"56": null}',3);
INSERT INTO "tables_step" VALUES(60,13,'c8b865512d6343fbb3ea1e99cfcfa4d1','{}','[]','{"57": null}',3);
INSERT INTO "tables_step" VALUES(61,14,'c125083b060545829504fb599f241a5f','{}','[]','{}',3);
INSERT INTO "tables_step" VALUES(62,15,'2b8d5de52eea4f8f87bbbdeb4639fa4e','{"tables.ownchart:5": "the chart"}','[["tables.ownchart", 5, "tables.ownchart:5", null, {}]]','{"58": null}',3);
INSERT INTO "tables_step" VALUES(63,16,'32644a86e099427c99a724b13ba151f7','{"table": "the table"}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(64,17,'93503b2d77c34711979ac0c3d951df3b','{"tables.note:6": "the note"}','[["tables.note", 6, "tables.note:6", null, {}]]','{"60": null}',3);
INSERT INTO "tables_step" VALUES(65,18,'c7fb3a383351421a95e4d280001f25b3','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(66,19,'9979e6c16d084f21829f77a31155a511','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(67,20,'733695f8f90044a79a8bd7c1594c8df2','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(68,21,'b995b4d154c74fb9ab88f061a1e35172','{}','[]','{"64": null}',3);
INSERT INTO "tables_step" VALUES(69,22,'07666629429e48efa6f0606e8e3c5884','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(70,23,'5618ac14b2ed4639914f7148f19dec14','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(71,24,'b7413a8657004616802cdd1cbba60769','{"table": "the table"}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(72,25,'7d2450822fe04d03ad49ef06373b9cbb','{}',NULL,'{}',3);
INSERT INTO "tables_step" VALUES(73,26,'6d4aacb78b3b45daac956a443ccd50d1','{"hero:5": "the hero"}','[["characters.hero", 5, "hero:5", {"has_played": false}, {"has_played": true}], ["rydu.roll", 3, "hero:5", null, {}]]','{"69": null}',3);
CREATE TABLE "tables_table" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "name" varchar(60) NOT NULL, "game" varchar(50) NOT NULL, "invite_token" varchar(32) NOT NULL UNIQUE, "watch_token" varchar(32) NOT NULL UNIQUE, "invite_locked" bool NOT NULL, "gmless" bool NOT NULL, "own_dice" bool NOT NULL, "paused" bool NOT NULL, "archived" bool NOT NULL, "topics" text NOT NULL CHECK ((JSON_VALID("topics") OR "topics" IS NULL)), "created_at" datetime NOT NULL, "revision" bigint NOT NULL, "played_at" datetime NOT NULL, "in_session" bool NOT NULL, "session_id" bigint NULL REFERENCES "tables_playsession" ("id") DEFERRABLE INITIALLY DEFERRED, "by_post" bool NOT NULL, "pace_suggested" bool NOT NULL, "zone" varchar(64) NOT NULL, "discord" varchar(10) NOT NULL, "pushes" bool NOT NULL, "tv_shows_invite" bool NOT NULL, "tv_token" varchar(32) NOT NULL UNIQUE, "moves" text NOT NULL CHECK ((JSON_VALID("moves") OR "moves" IS NULL)), "redraw_at" bigint NOT NULL, "emblem" varchar(40) NOT NULL, "story_title" varchar(60) NOT NULL, "discard_at" datetime NULL);
INSERT INTO "tables_table" VALUES(1,'04f023096700','Mara’s Rydu table','rydu','1038e9ebaad7b72d4aa1fbf11def80d1','683502139ab44a87310de2684e237a75',0,0,0,0,0,'[["spiders", false]]','2026-12-31 13:52:52.127418',26,'2026-12-31 13:52:52.716644',1,2,0,0,'','',0,0,'e1662010a3261f5dc63bd302ed21dd25','{"open": [{"seat_id": 2, "why": "open", "reason": "Kitsa is picking a die", "began_at": "2026-12-31T13:52:52.717396Z", "name": "Kitsa", "hero_id": 1, "cause": {"entry_id": 24, "revision": 26}}], "ended": [{"seat_id": 2, "why": "open", "reason": "Kitsa is picking a die", "began_at": "2026-12-31T13:52:52.492995Z", "name": "Kitsa", "hero_id": 1, "cause": {"entry_id": 13, "revision": 13}, "end": {"entry_id": 13, "revision": 14}}]}',0,'','',NULL);
INSERT INTO "tables_table" VALUES(2,'a984fd9fff51','Mara’s Blindside table','blindside','cd772a746dd82654cb434b07a0129c08','a799615ecf2c54fa3500fde0cef682c7',0,0,0,0,0,'[["spiders", false]]','2026-12-31 13:52:52.758425',21,'2026-12-31 13:52:53.117987',1,4,0,0,'','',0,0,'e03d1370651e842f5c206213e47485a2','{"open": [{"seat_id": 5, "why": "open", "reason": "Sage is picking two dice", "began_at": "2026-12-31T13:52:53.118987Z", "name": "Sage", "hero_id": 3, "cause": {"entry_id": 44, "revision": 21}}]}',0,'','',NULL);
INSERT INTO "tables_table" VALUES(3,'f6e04b2d9981','Mara’s Rydu table','rydu','c62366583fe9f01af064bec981b0b615','4a427b6e4619d8e60f4fe091e163e334',0,0,0,0,0,'[["spiders", false]]','2026-12-31 13:52:53.158120',26,'2026-12-31 13:52:54.420675',1,6,1,1,'','story',1,0,'56d93c208c0309f502b8946fe6ded8f3','{"open": [{"seat_id": 9, "why": "named", "reason": "The GM names Ben", "began_at": "2026-12-31T13:52:54.409693Z", "name": "Avdas Have", "for_gm": true, "told_at": 25, "cause": {"entry_id": 68}}, {"seat_id": 8, "why": "open", "reason": "Osric is picking a die", "began_at": "2026-12-31T13:52:54.421417Z", "name": "Osric", "hero_id": 5, "cause": {"entry_id": 69, "revision": 26}}], "gm_waits": true, "drawn_at": 26}',0,'','',NULL);
CREATE TABLE "tables_webhook" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "address" varchar(2000) NOT NULL, "troubled" bool NOT NULL, "after" bigint NOT NULL, "report" varchar(300) NOT NULL, "seat_id" bigint NULL REFERENCES "tables_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NULL UNIQUE REFERENCES "tables_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tables_webhook" VALUES(1,'https://nowhere.invalid/api/webhooks/1/token',0,66,'',7,3);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "characters_heroevent_play_session_id_05765769" ON "characters_heroevent" ("play_session_id");
CREATE INDEX "characters_heroevent_hero_id_af9b1884" ON "characters_heroevent" ("hero_id");
CREATE INDEX "characters_signinlink_player_id_25c343bd" ON "characters_signinlink" ("player_id");
CREATE INDEX "tables_presence_table_id_630d4210" ON "tables_presence" ("table_id");
CREATE INDEX "tables_presence_expires_at_0d6bddd6" ON "tables_presence" ("expires_at");
CREATE INDEX "tables_seating_seat_id_c3fe8a81" ON "tables_seating" ("seat_id");
CREATE INDEX "tables_seating_table_id_643bbcb2" ON "tables_seating" ("table_id");
CREATE INDEX "tables_chartbody_table_id_b5bd7595" ON "tables_chartbody" ("table_id");
CREATE INDEX "tables_ownchart_table_id_b2f0412f" ON "tables_ownchart" ("table_id");
CREATE INDEX "tables_ownchart_body_id_15225365" ON "tables_ownchart" ("body_id");
CREATE INDEX "tables_clock_table_id_96c45f49" ON "tables_clock" ("table_id");
CREATE INDEX "tables_playsession_table_id_f18b7b82" ON "tables_playsession" ("table_id");
CREATE INDEX "tables_entry_session_id_5a662548" ON "tables_entry" ("session_id");
CREATE INDEX "tables_entry_author_id_ed17b5a0" ON "tables_entry" ("author_id");
CREATE INDEX "tables_entry_recipient_id_17469155" ON "tables_entry" ("recipient_id");
CREATE INDEX "tables_entr_table_i_69f2c7_idx" ON "tables_entry" ("table_id", "id");
CREATE INDEX "tables_entr_table_i_8fe349_idx" ON "tables_entry" ("table_id", "revision");
CREATE INDEX "story_openings" ON "tables_entry" ("table_id") WHERE "begins_story";
CREATE INDEX "blindside_trait_hero_id_ddb42c68" ON "blindside_trait" ("hero_id");
CREATE INDEX "blindside_foresight_hero_id_2ec99d9c" ON "blindside_foresight" ("hero_id");
CREATE INDEX "blindside_motif_hero_id_598e46df" ON "blindside_motif" ("hero_id");
CREATE INDEX "blindside_scene_table_id_ef3865e0" ON "blindside_scene" ("table_id");
CREATE INDEX "blindside_scene_story_id_4dcd168f" ON "blindside_scene" ("story_id");
CREATE INDEX "blindside_debility_hero_id_20e94431" ON "blindside_debility" ("hero_id");
CREATE INDEX "blindside_part_table_id_c155c464" ON "blindside_part" ("table_id");
CREATE INDEX "blindside_part_story_id_4a331bbc" ON "blindside_part" ("story_id");
CREATE INDEX "characters_receipt_created_at_dd1836e0" ON "characters_receipt" ("created_at");
CREATE INDEX "characters_receipt_signed_in_id_485bc360" ON "characters_receipt" ("signed_in_id");
CREATE INDEX "characters_adventure_game_4c4efae1" ON "characters_adventure" ("game");
CREATE INDEX "characters_adventure_owner_id_bb0fb28f" ON "characters_adventure" ("owner_id");
CREATE INDEX "characters_picture_table_id_7360b014" ON "characters_picture" ("table_id");
CREATE INDEX "characters_picture_owner_id_78a9c281" ON "characters_picture" ("owner_id");
CREATE INDEX "characters_hero_game_d468bedf" ON "characters_hero" ("game");
CREATE INDEX "characters_hero_owner_id_fa091430" ON "characters_hero" ("owner_id");
CREATE INDEX "characters_adventurepicture_adventure_id_a099177b" ON "characters_adventurepicture" ("adventure_id");
CREATE INDEX "rydu_gear_hero_id_c9e1cc5c" ON "rydu_gear" ("hero_id");
CREATE INDEX "rydu_secret_hero_id_f532af7c" ON "rydu_secret" ("hero_id");
CREATE INDEX "rydu_secret_trait_id_f93f1270" ON "rydu_secret" ("trait_id");
CREATE INDEX "rydu_injury_hero_id_fa0cb32a" ON "rydu_injury" ("hero_id");
CREATE INDEX "rydu_injury_trait_id_ba1ee641" ON "rydu_injury" ("trait_id");
CREATE INDEX "rydu_trait_hero_id_716c9829" ON "rydu_trait" ("hero_id");
CREATE INDEX "rydu_dungeon_party_room_id_489e7c38" ON "rydu_dungeon" ("party_room_id");
CREATE INDEX "rydu_foe_table_id_87e46447" ON "rydu_foe" ("table_id");
CREATE INDEX "rydu_keptfoe_table_id_01ac6ec5" ON "rydu_keptfoe" ("table_id");
CREATE INDEX "rydu_room_table_id_9496e41f" ON "rydu_room" ("table_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "tables_device_player_id_c4cfe8cf" ON "tables_device" ("player_id");
CREATE INDEX "tables_webhook_seat_id_fa5d5492" ON "tables_webhook" ("seat_id");
CREATE INDEX "tables_outgoing_device_id_1023dbc5" ON "tables_outgoing" ("device_id");
CREATE INDEX "tables_outgoing_seat_id_83f4011a" ON "tables_outgoing" ("seat_id");
CREATE INDEX "tables_outgoing_webhook_id_84452ebe" ON "tables_outgoing" ("webhook_id");
CREATE INDEX "tables_note_owner_id_3de0afba" ON "tables_note" ("owner_id");
CREATE INDEX "tables_note_table_id_6149f4fa" ON "tables_note" ("table_id");
CREATE INDEX "tables_scene_table_id_1181d137" ON "tables_scene" ("table_id");
CREATE INDEX "tables_table_game_2c6e8630" ON "tables_table" ("game");
CREATE INDEX "tables_table_session_id_0fb9b1fb" ON "tables_table" ("session_id");
CREATE UNIQUE INDEX "one_gm_a_table" ON "tables_seat" ("table_id") WHERE "role" = 'gm';
CREATE INDEX "tables_seat_player_id_192f7e48" ON "tables_seat" ("player_id");
CREATE INDEX "tables_seat_table_id_67aaffa1" ON "tables_seat" ("table_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',52);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',55);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',220);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('tables_ownchart',5);
INSERT INTO "sqlite_sequence" VALUES('tables_playsession',6);
INSERT INTO "sqlite_sequence" VALUES('tables_entry',69);
INSERT INTO "sqlite_sequence" VALUES('blindside_debility',1);
INSERT INTO "sqlite_sequence" VALUES('blindside_part',2);
INSERT INTO "sqlite_sequence" VALUES('blindside_houserule',0);
INSERT INTO "sqlite_sequence" VALUES('characters_savedsheet',6);
INSERT INTO "sqlite_sequence" VALUES('characters_hero',6);
INSERT INTO "sqlite_sequence" VALUES('characters_adventurepicture',2);
INSERT INTO "sqlite_sequence" VALUES('characters_player',9);
INSERT INTO "sqlite_sequence" VALUES('rydu_trait',12);
INSERT INTO "sqlite_sequence" VALUES('rydu_vitals',4);
INSERT INTO "sqlite_sequence" VALUES('rydu_dungeon',1);
INSERT INTO "sqlite_sequence" VALUES('rydu_foe',2);
INSERT INTO "sqlite_sequence" VALUES('rydu_keptfoe',1);
INSERT INTO "sqlite_sequence" VALUES('rydu_room',2);
INSERT INTO "sqlite_sequence" VALUES('tables_note',6);
INSERT INTO "sqlite_sequence" VALUES('tables_scene',1);
INSERT INTO "sqlite_sequence" VALUES('tables_table',3);
INSERT INTO "sqlite_sequence" VALUES('tables_seat',9);
INSERT INTO "sqlite_sequence" VALUES('tables_step',73);
INSERT INTO "sqlite_sequence" VALUES('tables_seating',6);
INSERT INTO "sqlite_sequence" VALUES('characters_heroevent',13);
INSERT INTO "sqlite_sequence" VALUES('rydu_secret',1);
INSERT INTO "sqlite_sequence" VALUES('rydu_gear',1);
INSERT INTO "sqlite_sequence" VALUES('rydu_roll',3);
INSERT INTO "sqlite_sequence" VALUES('rydu_injury',1);
INSERT INTO "sqlite_sequence" VALUES('blindside_mind',2);
INSERT INTO "sqlite_sequence" VALUES('blindside_foresight',18);
INSERT INTO "sqlite_sequence" VALUES('blindside_trait',6);
INSERT INTO "sqlite_sequence" VALUES('blindside_motif',1);
INSERT INTO "sqlite_sequence" VALUES('blindside_story',1);
INSERT INTO "sqlite_sequence" VALUES('blindside_scene',1);
INSERT INTO "sqlite_sequence" VALUES('blindside_roll',1);
INSERT INTO "sqlite_sequence" VALUES('characters_picture',3);
INSERT INTO "sqlite_sequence" VALUES('characters_adventure',2);
INSERT INTO "sqlite_sequence" VALUES('tables_clock',1);
INSERT INTO "sqlite_sequence" VALUES('tables_publication',1);
INSERT INTO "sqlite_sequence" VALUES('tables_pushkey',1);
INSERT INTO "sqlite_sequence" VALUES('tables_device',1);
INSERT INTO "sqlite_sequence" VALUES('tables_webhook',1);
INSERT INTO "sqlite_sequence" VALUES('tables_outgoing',3);
COMMIT;

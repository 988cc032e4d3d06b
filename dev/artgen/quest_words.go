package main

import "fmt"

// questTexts has each text in English, Russian and Japanese. A model made the translations.
var questTexts = [][3]string{
	{"The Last Ember", "Последний уголёк", "最後の火種"},
	{"New game", "Новая игра", "はじめから"},
	{"{place}, {time}", "{place}, {time}", "{place}　{time}"},
	{"Erase", "Стереть", "消す"},
	{"Erase this game for good?", "Стереть эту игру навсегда?", "この記録を消しますか？"},
	{"Back", "Назад", "もどる"},
	{"Settings", "Настройки", "設定"},
	{"Gallery", "Галерея", "ギャラリー"},
	{"Music", "Музыка", "音楽"},
	{"Sounds", "Звуки", "効果音"},
	{"Screen shake", "Тряска экрана", "画面のゆれ"},
	{"Language", "Язык", "言語"},
	{"A model made the translations.", "Перевод сделан моделью.", "翻訳はモデルによるものです。"},
	{"Bag", "Сумка", "かばん"},
	{"Worn", "Надето", "装備"},
	{"Choose an item to use it.", "Выбери вещь, чтобы применить её.", "使う道具を選んでください。"},
	{"Resume", "Продолжить", "つづける"},
	{"Save and quit", "Сохранить и выйти", "記録してやめる"},
	{"The End", "Конец", "おしまい"},
	{"Morning has come, after {time}.", "Настало утро. Время: {time}.", "朝が来た。かかった時間は {time}。"},
	{"Arrows: walk    Space: strike, talk    F: flare    Esc: bag", "Стрелки: идти    Пробел: удар, разговор    F: вспышка    Esc: сумка", "矢印：歩く　Space：攻撃・話す　F：閃光　Esc：かばん"},
	{"South: strike, talk    West: flare    Start: bag", "Нижняя: удар, разговор    Левая: вспышка    Start: сумка", "下ボタン：攻撃・話す　左ボタン：閃光　Start：かばん"},

	{"Emberwick", "Угольки", "ともしび村"},
	{"The halls", "Залы", "地下の広間"},
	{"The cistern", "Водоём", "地下水路"},
	{"These fires die down. Keep all three burning at once.", "Эти огни гаснут. Пусть все три горят разом.", "この火はやがて消える。三つ同時にともそう。"},
	{"The nest", "Гнездо", "闇の巣"},
	{"The throne", "Трон", "玉座"},
	{"The beacon is dark. Talk to the elder.", "Маяк погас. Поговори со старейшиной.", "かがり火が消えている。長老と話そう。"},
	{"Light the four braziers to open the gate.", "Зажги четыре жаровни, чтобы открыть ворота.", "四つの火皿に火をともし、門を開けよう。"},
	{"Something sleeps here. Very many somethings.", "Здесь кто-то спит. И их очень много.", "何かが眠っている。それも、たくさん。"},
	{"Carry the Ember to the beacon.", "Отнеси Уголёк к маяку.", "火種をかがり火まで運ぼう。"},
	{"The gate is open.", "Ворота открыты.", "門が開いた。"},
	{"The gate is locked. The smith has the key.", "Ворота заперты. Ключ у кузнеца.", "門は閉じている。鍵は鍛冶屋が持っている。"},
	{"You fall, and your lantern leads you back.", "Ты падаешь, и фонарь выводит тебя назад.", "力つきたが、ランタンが導いてくれた。"},

	{"A potion. Drink it to fill every heart.", "Зелье. Выпей, чтобы наполнить все сердца.", "薬。飲むとハートが全回復する。"},
	{"The key to the crypt.", "Ключ от склепа.", "墓所の鍵。"},
	{"The Ember. It belongs in the beacon.", "Уголёк. Его место в маяке.", "火種。かがり火にもどそう。"},
	{"Quick boots. Wear them to walk faster.", "Сапоги-скороходы. Надень, чтобы идти быстрее.", "はやての靴。装備すると速く歩ける。"},
	{"A wolf's fang. Wear it to hit harder.", "Волчий клык. Надень, чтобы бить сильнее.", "狼の牙。装備すると攻撃が強くなる。"},
	{"A candle. Wear it to flare more often.", "Свеча. С ней вспышка готова чаще.", "ろうそく。装備すると閃光が早くたまる。"},

	{"Elder Ash", "Старейшина Эш", "長老アッシュ"},
	{"Bram the smith", "Кузнец Брам", "鍛冶屋のブラム"},
	{"Sorrel", "Соррел", "ソレル"},
	{"Pip", "Пип", "ピップ"},
	{"Biscuit", "Плюшка", "ビスケット"},
	{"The Hollow King", "Полый король", "うつろの王"},
	{"Farewell.", "До встречи.", "またね。"},
	{"Not yet.", "Пока нет.", "まだいい。"},
	{
		"Wick! The [color=#f08ca8]Hollow King[/color] has stolen our Ember [img=ember].[pause=0.3] Until the beacon burns, there will be no morning.",
		"Вик! [color=#f08ca8]Полый король[/color] украл наш Уголёк [img=ember].[pause=0.3] Пока не загорится маяк, утро не настанет.",
		"ウィック！[color=#f08ca8]うつろの王[/color]に火種[img=ember]を盗まれた。[pause=0.3]かがり火がともるまで、朝は来ないのじゃ。",
	},
	{"I will bring it back.", "Я верну его.", "取りもどします。"},
	{"Who is he?", "Кто он такой?", "王って何者？"},
	{
		"A king who feared the dark, and so took every light for himself. [shake]Five hundred[/shake] glooms guard him.",
		"Король, который боялся темноты и забрал себе весь свет. Его стерегут [shake]пятьсот[/shake] мороков.",
		"闇を恐れて、すべての光をひとりじめにした王じゃ。[shake]五百匹[/shake]の影が守っておる。",
	},
	{
		"Brave child. Bram has the key [img=key]. When they crowd you, let your lantern [color=#f07f3c]flare[/color].",
		"Храброе дитя. Ключ [img=key] у Брама. Если окружат, пусть твой фонарь [color=#f07f3c]вспыхнет[/color].",
		"勇敢な子じゃ。鍵[img=key]はブラムが持っておる。囲まれたらランタンの[color=#f07f3c]閃光[/color]を使いなさい。",
	},
	{
		"The crypt's key is for sharp wits.[pause=0.3] The more of me there is, the less you see. What am I?",
		"Ключ от склепа только для смекалистых.[pause=0.3] Чем меня больше, тем меньше видно. Что я?",
		"墓所の鍵は賢いやつにしか渡さん。[pause=0.3]増えれば増えるほど見えなくなるものは、なんだ？",
	},
	{"Soup.", "Суп.", "スープ。"},
	{"The dark.", "Темнота.", "暗闇。"},
	{"Your beard.", "Твоя борода.", "そのひげ。"},
	{"[shake]Ha![/shake] No. Think again.", "[shake]Ха![/shake] Нет. Подумай ещё.", "[shake]ははっ！[/shake]ちがうな。考えなおせ。"},
	{
		"Sharp as a nail! The crypt is to the [color=#7fd4e0]north-east[/color].",
		"Ум острее гвоздя! Склеп на [color=#7fd4e0]северо-востоке[/color].",
		"釘のように鋭いな！墓所は[color=#7fd4e0]北東[/color]だ。",
	},
	{
		"Hold the button to keep swinging, and never let them get behind you.",
		"Держи кнопку, чтобы бить без остановки, и не пускай их за спину.",
		"ボタンを押したままで剣を振り続けられる。背中を取られるなよ。",
	},
	{
		"Going down there? I can spare one gift: quick boots [img=boots] or two potions [img=potion].",
		"Идёшь вниз? Могу дать что-то одно: сапоги-скороходы [img=boots] или два зелья [img=potion].",
		"地下へ行くの？どちらかあげるわ。はやての靴[img=boots]か、薬[img=potion]を二つ。",
	},
	{"The boots.", "Сапоги.", "靴。"},
	{"The potions.", "Зелья.", "薬。"},
	{
		"Open your bag [img=bag] to wear a charm or drink a potion.",
		"Открой сумку [img=bag], чтобы надеть оберег или выпить зелье.",
		"かばん[img=bag]を開けば、お守りを着けたり薬を飲んだりできるわ。",
	},
	{
		"My cat ran into the [color=#7fd4e0]eastern wood[/color]. Listen, and you may hear her.",
		"Моя кошка убежала в [color=#7fd4e0]восточный лес[/color]. Прислушайся, и услышишь её.",
		"ねこが[color=#7fd4e0]東の森[/color]に逃げちゃった。耳をすませば、声が聞こえるかも。",
	},
	{"[wave]Mrrrow?[/wave]", "[wave]Мрряу?[/wave]", "[wave]にゃあ？[/wave]"},
	{"Go home, Biscuit.", "Беги домой, Плюшка.", "おうちにお帰り。"},
	{
		"You found her! Take these, I drew them myself. [img=heart][img=heart]",
		"Она нашлась! Держи, я сама их нарисовала. [img=heart][img=heart]",
		"見つけてくれたの！これあげる。自分で描いたんだよ。[img=heart][img=heart]",
	},
	{
		"Biscuit says that you are her [wave]second best[/wave] friend.",
		"Плюшка говорит, что ты её [wave]второй лучший[/wave] друг.",
		"ビスケットがね、[wave]二番目に[/wave]好きだって。",
	},
	{
		"[shake]Another little light.[/shake][pause=0.3] Have you come to give it to me?",
		"[shake]Ещё один огонёк.[/shake][pause=0.3] Ты отдашь его мне?",
		"[shake]また小さな光か。[/shake][pause=0.3]わしに差し出しに来たのか？",
	},
	{"Give back the Ember!", "Верни Уголёк!", "火種を返せ！"},
	{"Are you afraid?", "Тебе страшно?", "こわいの？"},
	{"I...[pause=0.6] [shake]SILENCE![/shake]", "Я...[pause=0.6] [shake]МОЛЧАТЬ![/shake]", "わしは…[pause=0.6][shake]だまれ！[/shake]"},
	{
		"So warm...[pause=0.5] Take it. But leave one candle burning for me.",
		"Как тепло...[pause=0.5] Забирай. Но оставь для меня одну свечу.",
		"あたたかい…[pause=0.5]持っていけ。だが、ろうそくを一本だけ残してくれ。",
	},
	{"I promise.", "Обещаю.", "約束する。"},
	{
		"Look at that [color=#ffcf5c]morning[/color]! Thank you, Wick.",
		"Какое [color=#ffcf5c]утро[/color]! Спасибо, Вик.",
		"なんてきれいな[color=#ffcf5c]朝[/color]！ありがとう、ウィック。",
	},
}

func questWords() {
	for i, language := range []string{"ru", "ja"} {
		po := fmt.Appendf(nil, "# A model made these translations.\nmsgid \"\"\nmsgstr \"\"\n\"Language: %s\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n", language)
		for _, text := range questTexts {
			po = fmt.Appendf(po, "\nmsgid \"%s\"\nmsgstr \"%s\"\n", text[0], text[i+1])
		}
		write("quest/"+language+".po", po)
	}
}

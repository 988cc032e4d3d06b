package quest

// The speakers' names, by their tags.
var speakers = map[string]string{"elder": "Elder Ash", "smith": "Bram the smith", "herbalist": "Sorrel", "child": "Pip", "cat": "Biscuit", "king": "The Hollow King"}

// greet says what there is to do in a level.
func (l *level) greet() {
	switch {
	case l.progress.has("ember"):
		l.hud.announce("Carry the Ember to the beacon.")
	case l.cleared():
	case l.place == "Village":
		l.hud.announce("The beacon is dark. Talk to the elder.")
	case l.place == "Halls":
		l.hud.announce("Light the four braziers to open the gate.")
	case l.place == "Cistern":
		l.hud.announce("These fires die down. Keep all three burning at once.")
	case l.place == "Nest":
		l.hud.announce("Something sleeps here. Very many somethings.")
	}
}

// give puts an item in the bag, and says what it is.
func (l *level) give(item string) {
	l.progress.swap("", item)
	l.game.save()
	l.game.play("chime")
	l.hud.announce(itemNotes[item])
}

func (l *level) talkTo(person *thing) {
	done, who := l.progress.Done, person.Name()
	switch {
	case who == "cat":
		l.say(who, "[wave]Mrrrow?[/wave]", reply{"Go home, Biscuit.", func() {
			done["cat"] = true
			l.effects.puff(person.Position())
			l.sendHome(person)
		}})
	case who == "child":
		l.talkToChild()
	case done["beacon"]:
		l.say(who, "Look at that [color=#ffcf5c]morning[/color]! Thank you, Wick.")
	case who == "elder":
		l.talkToElder()
	case who == "smith" && !done[who]:
		l.say(who, "The crypt's key is for sharp wits.[pause=0.3] The more of me there is, the less you see. What am I?",
			reply{"Soup.", l.mock}, reply{"The dark.", func() {
				done[who] = true
				l.give("key")
				l.say(who, "Sharp as a nail! The crypt is to the [color=#7fd4e0]north-east[/color].")
			}}, reply{"Your beard.", l.mock})
	case who == "smith":
		l.say(who, "Hold the button to keep swinging, and never let them get behind you.")
	case !done[who]:
		take := func(items ...string) func() {
			return func() {
				done[who] = true
				for _, item := range items {
					l.give(item)
				}
			}
		}
		l.say(who, "Going down there? I can spare one gift: quick boots [img=boots] or two potions [img=potion].",
			reply{"The boots.", take("boots")}, reply{"The potions.", take("potion", "potion")}, reply{"Not yet.", nil})
	default:
		l.say(who, "Open your bag [img=bag] to wear a charm or drink a potion.")
	}
}

func (l *level) mock() { l.say("smith", "[shake]Ha![/shake] No. Think again.") }

func (l *level) talkToElder() {
	agree := reply{"I will bring it back.", func() {
		l.progress.Done["elder"] = true
		l.say("elder", "Brave child. Bram has the key [img=key]. When they crowd you, let your lantern [color=#f07f3c]flare[/color].")
	}}
	l.say("elder", "Wick! The [color=#f08ca8]Hollow King[/color] has stolen our Ember [img=ember].[pause=0.3] Until the beacon burns, there will be no morning.",
		agree, reply{"Who is he?", func() {
			l.say("elder", "A king who feared the dark, and so took every light for himself. [shake]Five hundred[/shake] glooms guard him.", agree, reply{"Not yet.", nil})
		}})
}

func (l *level) talkToChild() {
	switch p := l.progress; {
	case p.Done["child"]:
		l.say("child", "Biscuit says that you are her [wave]second best[/wave] friend.")
	case p.Done["cat"]:
		p.Done["child"], p.Hearts, p.Health = true, mostHearts, mostHearts
		l.game.play("chime")
		l.say("child", "You found her! Take these, I drew them myself. [img=heart][img=heart]")
	default:
		l.say("child", "My cat ran into the [color=#7fd4e0]eastern wood[/color]. Listen, and you may hear her.")
	}
}

func (l *level) tryGate() {
	if !l.progress.has("key") {
		l.hud.announce("The gate is locked. The smith has the key.")
		return
	}
	l.progress.swap("key", "")
	l.progress.Done["Village"] = true
	l.game.play("slam")
}

func (l *level) meetKing() {
	l.say("king", "[shake]Another little light.[/shake][pause=0.3] Have you come to give it to me?",
		reply{"Give back the Ember!", nil}, reply{"Are you afraid?", func() {
			l.king.health -= kingHealth / 10
			l.say("king", "I...[pause=0.6] [shake]SILENCE![/shake]")
		}})
}

func (l *level) winEmber() {
	l.progress.Done["Throne"] = true
	l.give("ember")
	l.say("king", "So warm...[pause=0.5] Take it. But leave one candle burning for me.", reply{"I promise.", nil})
	l.ScheduleOnce(1.5, func() { l.game.travel("Village", "Halls") })
}

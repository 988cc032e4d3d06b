package main

import "github.com/gocos/gocos/internal/testkit/synth"

// questAssets makes the art, world, words and sound of The Last Ember.
func questAssets() {
	questHero()
	questThings()
	questKing()
	questSkin()
	questWorld()
	questWords()
	for name, data := range synth.QuestFiles() {
		write("quest/"+name, data)
	}
}

package main

import "github.com/gocos/gocos/internal/testkit/synth"

func sounds() {
	for name, data := range synth.Files() {
		write("sounds/"+name, data)
	}
}

package main

import "github.com/gocos/gocos/internal/synth"

func sounds() {
	for name, data := range synth.Files() {
		write("sounds/"+name, data)
	}
}

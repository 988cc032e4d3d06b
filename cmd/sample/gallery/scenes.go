package gallery

// exhibits lists the scenes in the order of the menu.
func exhibits() []exhibit {
	return []exhibit{
		{"hello", "Loading in the background", newHello},
		{"sprites", "A stress test", newSprites},
	}
}

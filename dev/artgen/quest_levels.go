package main

// The levels of the quest. Columns and rows count from the top left.

func questVillage() *site {
	s := newSite("Village", 46, 32, ' ')
	s.fill('=', 12, 13, 10, 6).fill('=', 14, 12, 6, 8).fill('=', 6, 15, 32, 2).fill('=', 36, 9, 2, 7).fill('=', 8, 11, 2, 5).
		fill('=', 24, 10, 2, 6).fill('=', 16, 19, 2, 7).fill('=', 16, 25, 8, 2).fill('=', 35, 9, 4, 2)
	s.fill('~', 5, 21, 7, 5).fill('~', 7, 20, 4, 8).fill('~', 10, 23, 4, 4)
	s.props("inn", 8, 10, 23, 23).props("house", 24, 9).props("crypt", 36, 7)
	s.props("oak", 14, 8, 30, 14, 4, 14, 28, 20, 32, 22, 37, 20, 40, 24, 34, 26, 30, 27, 41, 14, 19, 6)
	s.props("maple", 12, 11, 21, 12, 14, 22, 35, 23, 38, 27, 29, 7, 4, 19).props("pine", 32, 6, 41, 7, 41, 11, 31, 9, 40, 19, 33, 19, 27, 25, 16, 5)
	s.props("grave", 33, 9, 33, 12, 39, 12, 39, 9).props("bush", 5, 11, 11, 9, 20, 10, 19, 22, 26, 18, 31, 24, 6, 18, 15, 27).props("rock", 12, 20, 4, 26, 30, 17, 38, 17)
	s.props("fence", 7, 17, 8, 17, 9, 17, 23, 17, 24, 17, 25, 17, 26, 13, 27, 13, 5, 13, 6, 13)
	s.forest()
	s.put("Start", 16, 17).block("Beacon", 16, 14).put("Door", 36, 7, "to", "Halls")
	s.block("Person", 18, 14, "who", "elder").block("Person", 26, 11, "who", "smith").block("Person", 10, 12, "who", "herbalist").
		block("Person", 19, 24, "who", "child").put("Person", 39, 23, "who", "cat")
	s.block("Chest", 4, 7, "item", "potion").lights("lamp", 11, 14, 22, 14, 18, 21, 34, 14, 25, 24, 6, 11).lights("campfire", 28, 11).lights("crystal", 34, 8, 38, 8)
	return s.pots(11, 10, 27, 9, 20, 23, 27, 8)
}

func questHalls() *site {
	s := newSite("Halls", 52, 42, '#')
	s.fill('.', 21, 33, 9, 6).fill('.', 24, 27, 3, 6).fill('.', 18, 16, 15, 11).fill('.', 24, 10, 3, 6).fill('.', 20, 4, 11, 6) // the middle
	s.fill('.', 12, 23, 6, 3).fill('.', 3, 22, 9, 14).fill('.', 5, 15, 3, 7).fill('.', 3, 4, 12, 11)                            // the west
	s.fill('.', 33, 18, 6, 3).fill('.', 39, 16, 10, 9).fill('.', 43, 25, 3, 5).fill('.', 35, 30, 14, 9).fill('.', 44, 11, 3, 5).fill('.', 36, 4, 13, 7)
	s.fill('c', 25, 4, 1, 6).props("pillar", 21, 19, 29, 19, 21, 24, 29, 24, 6, 8, 11, 8, 6, 12, 11, 12, 5, 28, 9, 28, 39, 33, 44, 33, 39, 36, 44, 36, 42, 20, 46, 20, 40, 7, 44, 7)
	s.put("Stairs", 25, 38, "to", "Village").put("Door", 25, 3, "to", "Cistern")
	for _, at := range [][2]int{{7, 32}, {8, 6}, {37, 34}, {38, 6}} {
		s.block("Brazier", at[0], at[1], "reach", 190, "seconds", 0)
	}
	s.nest(25, 20, 5, 24).nest(7, 25, 10, 36).nest(9, 11, 26, 60).nest(44, 19, 12, 40).nest(45, 35, 30, 50).nest(45, 7, 34, 44)
	s.block("Chest", 13, 4, "item", "fang").block("Chest", 48, 30, "item", "potion").put("Watcher", 47, 5).put("Watcher", 4, 5)
	s.lights("torch", 22, 33, 28, 33, 20, 16, 30, 16, 22, 4, 28, 4, 15, 23, 36, 18, 41, 16).lights("crystal", 3, 35, 3, 14, 48, 24, 48, 38)
	return s.pots(21, 38, 22, 38, 29, 37, 18, 16, 32, 26, 31, 26, 11, 35, 3, 22, 39, 24, 35, 38, 36, 10, 20, 9, 30, 9, 14, 14)
}

// questCistern has walks over water, between three braziers that burn for only a while.
func questCistern() *site {
	s := newSite("Cistern", 43, 34, '#')
	s.fill('~', 2, 4, 39, 22).fill('.', 20, 26, 3, 2).fill('.', 17, 28, 9, 4)
	s.fill('.', 16, 20, 11, 6).fill('.', 17, 4, 9, 6).fill('.', 2, 11, 8, 8).fill('.', 33, 11, 8, 8).fill('.', 18, 13, 7, 4) // the islands
	s.fill('.', 5, 22, 11, 2).fill('.', 5, 19, 2, 3).fill('.', 27, 22, 11, 2).fill('.', 36, 19, 2, 3).fill('.', 5, 6, 2, 5).fill('.', 5, 6, 12, 2).
		fill('.', 36, 6, 2, 5).fill('.', 26, 6, 12, 2).fill('.', 10, 14, 8, 2)
	s.props("pillar", 18, 22, 24, 22, 8, 12, 8, 17, 34, 12, 34, 17, 18, 8, 24, 8).put("Stairs", 21, 31, "to", "Halls").put("Door", 21, 3, "to", "Nest")
	for _, at := range [][2]int{{4, 15}, {21, 7}, {38, 15}} {
		s.block("Brazier", at[0], at[1], "reach", 200, "seconds", 30)
	}
	s.nest(21, 21, 8, 40).nest(5, 13, 16, 44).nest(37, 13, 16, 44).nest(21, 5, 16, 50).nest(21, 14, 14, 36)
	s.put("Watcher", 11, 22).put("Watcher", 32, 23).put("Watcher", 10, 6).put("Watcher", 31, 7).put("Watcher", 23, 16).put("Watcher", 40, 18)
	s.block("Chest", 24, 13, "item", "candle").lights("torch", 18, 28, 24, 28, 18, 4, 24, 4).lights("crystal", 2, 11, 40, 11, 16, 25, 26, 25, 18, 13, 12, 10, 30, 11, 12, 19, 30, 18)
	return s.pots(17, 31, 25, 31, 2, 18, 9, 18, 33, 18, 25, 4, 17, 4)
}

func questNest() *site {
	s := newSite("Nest", 45, 38, '#')
	s.fill('.', 2, 4, 41, 26).fill('.', 21, 30, 3, 3).fill('.', 18, 32, 9, 4)
	// The horde sleeps behind these walls, and has to go round them.
	s.fill('#', 11, 8, 2, 18).fill('#', 32, 8, 2, 18).fill('#', 16, 9, 13, 2).fill('#', 2, 16, 6, 2).fill('#', 37, 16, 6, 2)
	s.props("pillar", 17, 15, 27, 15, 17, 22, 27, 22, 15, 27, 29, 27)
	s.put("Stairs", 22, 35, "to", "Cistern").put("Door", 22, 3, "to", "Throne").block("Brazier", 22, 18, "reach", 1000, "seconds", 0)
	s.nest(5, 9, 100, 64).nest(39, 9, 100, 64).nest(5, 23, 100, 64).nest(39, 23, 100, 64).nest(22, 6, 100, 70)
	s.block("Chest", 26, 32, "item", "potion").lights("torch", 19, 32, 18, 11, 26, 11, 19, 4, 25, 4, 4, 18, 40, 18).lights("crystal", 13, 18, 31, 18, 2, 4, 42, 4)
	return s.pots(18, 35, 13, 24, 31, 24, 13, 12, 31, 12, 18, 34)
}

func questThrone() *site {
	s := newSite("Throne", 27, 24, '#')
	s.fill('.', 3, 4, 21, 13).fill('.', 12, 17, 3, 2).fill('.', 10, 19, 7, 3).fill('c', 12, 4, 3, 15)
	s.props("pillar", 7, 7, 19, 7, 7, 13, 19, 13).put("Stairs", 13, 21, "to", "Nest").put("King", 13, 8)
	s.nest(4, 5, 8, 14).nest(22, 5, 8, 14).lights("torch", 5, 4, 10, 4, 16, 4, 21, 4, 11, 19).lights("crystal", 3, 16, 23, 16)
	return s.block("Chest", 16, 19, "item", "potion").pots(10, 21, 3, 10, 23, 10, 4, 16, 22, 16)
}

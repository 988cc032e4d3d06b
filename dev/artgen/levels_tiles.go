package main

const noTile = -1

func (p levelPlan) groundAt(x, y int) int {
	switch p.at(x, y) {
	case '/':
		return slopeUpTile
	case '\\':
		return slopeDownTile
	case '=':
		return p.plankAt(x, y)
	case '#':
		return p.blockAt(x, y)
	}
	return noTile
}

func (p levelPlan) plankAt(x, y int) int {
	switch {
	case !p.is(x-1, y, "=#"):
		return plankLeftTile
	case !p.is(x+1, y, "=#"):
		return plankRightTile
	}
	return plankTile
}

func (p levelPlan) blockAt(x, y int) int {
	switch p.at(x, y+1) {
	case '/':
		return slopeUpUnderTile
	case '\\':
		return slopeDownUnderTile
	}
	open := 0
	for side, step := range map[int][2]int{openUp: {0, 1}, openRight: {1, 0}, openDown: {0, -1}, openLeft: {-1, 0}} {
		if !p.is(x+step[0], y+step[1], `#/\`) {
			open += side
		}
	}
	if p.is(x, y+1, "~") { // no grass grows under water
		open -= openUp
	}
	if luck := luckOf(x, y) % 40; open == 0 && luck < 3 {
		return buriedTile + luck
	}
	return groundTile + open
}

func (p levelPlan) urchinAt(x, y int) int {
	if p.is(x, y, "^") {
		return spikesTile
	}
	return noTile
}

// waterAt also puts water behind the banks, whose corners are round.
func (p levelPlan) waterAt(x, y int) int {
	wet := func(y int) bool {
		return p.is(x, y, "~") || p.is(x, y, "#") && (p.is(x-1, y, "~") || p.is(x+1, y, "~"))
	}
	switch {
	case wet(y+1) && p.is(x, y, "#~"):
		return waterTile
	case wet(y):
		return waterTopTile
	}
	return noTile
}

// plantAt scatters plants and stones over bare ground.
func (p levelPlan) plantAt(x, y int) int {
	plants := []int{grassTile, grassTile, grassTile, flowerTile, flowerTile, bushTile, rockTile, mushroomTile}
	bare := p.is(x, y, ".co") && p.is(x, y-1, "#") && !p.is(x-1, y, "^sG") && !p.is(x+1, y, "^sG")
	if luck := luckOf(x, y) % 20; bare && luck < len(plants) {
		return plants[luck]
	}
	return noTile
}

// luckOf is a number that looks random, and is always the same for a cell.
func luckOf(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	return int((h ^ h>>15) * 0x2c1b3c6d >> 16)
}

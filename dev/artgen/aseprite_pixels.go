package main

import (
	"image"
	"image/color"
)

// rangerInks has a colour for each letter of the pictures below. A dot is clear.
var rangerInks = map[rune]color.NRGBA{
	'o': {0x2b, 0x21, 0x39, 0xff}, // outline
	'h': {0x8a, 0x4b, 0x2d, 0xff}, // hair
	'H': {0xb8, 0x6f, 0x3c, 0xff},
	's': {0xf7, 0xc9, 0xa0, 0xff}, // skin
	'S': {0xe0, 0x9f, 0x7d, 0xff},
	'r': {0xf2, 0x96, 0x8a, 0xff},
	't': {0x4d, 0x9b, 0xe6, 0xff}, // tunic
	'T': {0x3a, 0x66, 0xb5, 0xff},
	'g': {0xff, 0xd1, 0x66, 0xff}, // gold
	'b': {0x6b, 0x42, 0x26, 0xff}, // leather
	'k': {0x96, 0x5c, 0x33, 0xff},
	'p': {0x55, 0x4f, 0x80, 0xff}, // trousers
	'c': {0xe0, 0x50, 0x5f, 0xff}, // cap
	'C': {0xa8, 0x33, 0x50, 0xff},
	'w': {0xff, 0xff, 0xff, 0xff}, // steel
	'W': {0xbf, 0xcf, 0xe3, 0xff},
	'x': {0xff, 0xff, 0xff, 0xb0}, // the sweep of the blade
	'm': {0xc8, 0xb0, 0xcc, 0xff}, // shade, to multiply by
	'n': {0xf6, 0xe7, 0xc1, 0xff}, // parchment
}

// facing is the ranger as seen from one side.
type facing struct {
	name   string
	figure []string
	legs   [3][]string // standing, and each foot forward
	lunge  image.Point
	reach  image.Rectangle // the hit box

	carried, raised, swung, thrust swordPose
}

type swordPose struct {
	rows   []string
	at     image.Point
	behind bool // the body hides it
}

var rangerFacings = []facing{
	{
		name:    "down",
		figure:  rangerFront,
		legs:    rangerLegs,
		lunge:   image.Pt(0, 1),
		reach:   image.Rect(8, 23, 24, 31),
		carried: swordPose{swordUp, image.Pt(7, 12), false},
		raised:  swordPose{swordUp, image.Pt(6, 7), false},
		swung:   swordPose{sweepDown, image.Pt(8, 20), false},
		thrust:  swordPose{swordDown, image.Pt(13, 21), false},
	},
	{
		name:    "up",
		figure:  rangerBack,
		legs:    rangerLegs,
		lunge:   image.Pt(0, -1),
		reach:   image.Rect(13, 0, 29, 9),
		carried: swordPose{swordUp, image.Pt(20, 12), true},
		raised:  swordPose{swordRight, image.Pt(20, 16), true},
		swung:   swordPose{sweepUp, image.Pt(15, 2), true},
		thrust:  swordPose{swordUp, image.Pt(20, 3), true},
	},
	{
		name:    "right",
		figure:  rangerProfile,
		legs:    rangerProfileLegs,
		lunge:   image.Pt(1, 0),
		reach:   image.Rect(22, 11, 31, 26),
		carried: swordPose{swordUp, image.Pt(19, 13), true},
		raised:  swordPose{swordUp, image.Pt(21, 7), true},
		swung:   swordPose{sweepRight, image.Pt(20, 11), false},
		thrust:  swordPose{swordRight, image.Pt(20, 17), false},
	},
}

var rangerFront = []string{
	"...oooooo...",
	"..ohHHHhho..",
	".ohHHhhhhho.",
	"ohhhhhhhhhho",
	"ohhshhhsshho",
	"ohssssssssho",
	"ohsossssosho",
	".osossssoso.",
	".orssssssro.",
	"..ooSSSSoo..",
	".ottggggtto.",
	"otTttttttTto",
	"osTttttttTso",
	".oobbggbboo.",
	"..oTTTTTTo..",
}

var rangerBack = []string{
	"...oooooo...",
	"..ohHHHhho..",
	".ohHHhhhhho.",
	"ohhHhhhhhhho",
	"ohhhhhhhhhho",
	"ohhhhhhhhhho",
	"ohhhhhhhhhho",
	".ohhhhhhhho.",
	".oShbhhbhSo.",
	"..ooSSSSoo..",
	".ottggggtto.",
	"otTtttgttTto",
	"osTttttttTso",
	".oobbbbbboo.",
	"..oTTTTTTo..",
}

var rangerProfile = []string{
	"...oooooo...",
	"..ohHHHhho..",
	".ohHHhhhhho.",
	"ohhhhhhhhhho",
	"ohhhhhhshsho",
	"ohhhhssssso.",
	"ohhhSsssoso.",
	".ohhSsssosso",
	".ohhhssrsso.",
	"..oooSSSoo..",
	"..oggggggo..",
	"..otTtTtto..",
	"..otTssTto..",
	"..obbbbbgo..",
	"..oTTTTTTo..",
}

var rangerLegs = [3][]string{{
	"..oppppppo..",
	"..oppooppo..",
	"..okkookko..",
	"..okkookko..",
	"...oo..oo...",
}, {
	"..oppppppo..",
	"..oppookko..",
	"..oppookko..",
	"..okko.oo...",
	"...oo.......",
}, {
	"..oppppppo..",
	"..okkooppo..",
	"..okkooppo..",
	"...oo.okko..",
	".......oo...",
}}

var rangerProfileLegs = [3][]string{{
	"...oppppo...",
	"...oppppo...",
	"....okko....",
	"....okkko...",
	".....ooo....",
}, {
	"...oppppo...",
	"..oppppppo..",
	".okkoooppo..",
	".okko.okkko.",
	"..oo...ooo..",
}, {
	"...oppppo...",
	"..oppppppo..",
	"..oppookkoo.",
	".okkko.okko.",
	"..ooo...oo..",
}}

var rangerCap = []string{
	".........oo...",
	".....oooowwo..",
	"....occcowo...",
	"...occcccco...",
	"..oCccccccCo..",
	".ooggggggggoo.",
	"oCCccccccccCCo",
	".oooooooooooo.",
}

var rangerShade = []string{
	"mmmmmmmmmm",
}

var rangerShadow = []string{
	"..oooooooo..",
	"oooooooooooo",
	"oooooooooooo",
	"..oooooooo..",
}

var swordUp = []string{
	"..o..",
	".owo.",
	".owo.",
	".owo.",
	".oWo.",
	".oWo.",
	"ogggo",
	".obo.",
	"..o..",
}

var swordDown = []string{
	"..o..",
	".obo.",
	"ogggo",
	".oWo.",
	".oWo.",
	".owo.",
	".owo.",
	".owo.",
	"..o..",
}

var swordRight = []string{
	"..o......",
	".ogooooo.",
	"obgWWwwwo",
	".ogooooo.",
	"..o......",
}

var sweepDown = []string{
	".......o.......",
	"......obo......",
	"x....ogggo.....",
	"x.....oWo......",
	"xx....oWo.....x",
	".xx...owo....xx",
	".xxx..owo...xx.",
	"..xxxxowo.xxx..",
	"....xxxoxxxx...",
}

var sweepUp = []string{
	"....xxxoxxxx...",
	"..xxxxowo.xxx..",
	".xxx..owo...xx.",
	".xx...owo....xx",
	"xx....oWo.....x",
	"x.....oWo......",
	"x....ogggo.....",
	"......obo......",
	".......o.......",
}

var sweepRight = []string{
	"..xxx....",
	"....xxx..",
	".....xxx.",
	"......xx.",
	".......xx",
	"..o....xx",
	".ogooooox",
	"obgWWwwwo",
	".ogooooox",
	"..o.....x",
	".......xx",
	".......xx",
	"......xx.",
	".....xx..",
	"....xx...",
}

var rangerPanel = []string{
	".oooooooooo.",
	"oggHHHHHHggo",
	"ogkkkkkkkkgo",
	"oHkbnnnnbkHo",
	"oHknnnnnnkHo",
	"oHknnnnnnkHo",
	"oHknnnnnnkHo",
	"oHknnnnnnkHo",
	"oHkbnnnnbkHo",
	"ogkkkkkkkkgo",
	"oggbbbbbbggo",
	".oooooooooo.",
}

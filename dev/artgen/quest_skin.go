package main

import "strings"

const heartRows = `.rr..rr. rwirrrrm rirrrrrm rrrrrrrm .rrrrrm. ..rrrm.. ...mm...`

var questIcons = [][2]string{
	{"heart", heartRows},
	{"no heart", strings.NewReplacer("r", "d", "w", "d", "i", "d", "m", "n").Replace(heartRows)},
	{"potion", `....tttB.... ....WccS.... ....WccS.... ...WccccS... ..WccccccS.. .WrwrrrrrmS. .WrirrrrrmS. .WrrrrrrrmS. .WrrrrrrmmS. ..WmmmmmmS.. ...SSSSSS...`},
	{"key", `.yyyy....... ywyyyt...... yy..yt...... yy..yyyyyyyy yyyyytttytyt .tttt...y.y. ........t.t.`},
	{"boots", `w..TTTTT... ww.tttBB... .wwtttBB... ..wtyyBB... ...tttBB... ...tttBBB.. ...ttttttB. ...tttttttB ...bbbbbbbb`},
	{"fang", `.B.......B. ..B.....B.. ...ByyyB... ...wwwWS... ...wwwWS... ...wwWWS... ....wWS.... ....wWS.... .....WS.... ......S....`},
	{"candle", `....o... ...oyo.. ...ywy.. ....b... ..wwwWS. ..wwWWS. ..wWWWS. ..wWWWS. ..wWWWS. yyyyyytt .tttttB.`},
	{"ember", `.....o.... ....oo.... ...ooyo.o. ..ooyyooo. .ooyyyyoo. .oyywwyyor .oywwwwyor .oywwwwyor ..oyyyyor. ...rrrrr..`},
	{"bag", `...tBBBt... ..t.....B.. .TTTTTTTTt. TttttttttBB TtttyyyttBB BBBBykyBBBb tttttytttBb tttttttttBb .BBBBBBBBb.`},
	{"sword", `.........ww ........wwS .......wwS. ......wwS.. .y...wwS... .yy.wwS.... ..yywS..... ..Byy...... .BB.yy..... yB.........`},
}

const questTheme = `{
  "sheet": "skin.json",
  "fontSize": 8, "fontSizes": {"ja": 12}, "height": 17, "pixelated": true,
  "colors": {"text": "#fff8e8", "accent": "#f07f3c", "onAccent": "#fff8e8", "surface": "#453f66", "panel": "#2b2545", "focus": "#ffcf5c"},
  "parts": {
    "panel": {"frame": "panel", "borders": 7, "padding": [9, 11]},
    "tooltip": {"frame": "well lit", "borders": 3, "padding": [3, 6]},
    "button": {
      "frame": "plate", "borders": 3, "padding": [0, 8], "text": {"shadow": {"offset": [0, -1], "color": "#1a1428"}},
      "hovered": "plate lit", "focused": "plate lit",
      "pressed": {"frame": "plate down", "sound": "click.wav"}
    },
    "tab": {"frame": "well", "borders": 3, "padding": [0, 8], "hovered": "well lit"},
    "tabOn": {"frame": "plate lit", "borders": 3, "padding": [0, 8]},
    "slot": {"frame": "well", "borders": 3, "size": 24, "hovered": "well lit"},
    "toggle": {"frame": "well", "borders": 3, "hovered": "well lit"},
    "checkbox": {"frame": "well", "borders": 3, "size": 12, "hovered": "well lit"},
    "checkboxOn": {"frame": "well", "borders": 3, "size": 12, "hovered": "well lit"},
    "tick": "gem",
    "track": {"frame": "well", "borders": 3, "size": 7},
    "trackOn": {"frame": "fire", "borders": 3},
    "knob": "gem",
    "progress": {"frame": "well", "borders": 3, "size": 7},
    "bar": {"frame": "fire", "borders": 3},
    "focus": {"frame": "focus", "borders": 4, "outset": 2},
    "stick": "ring", "stickKnob": "thumb",
    "controlButton": {"frame": "thumb", "pressed": {"tint": "#ffcf5c"}}
  }
}
`

func questSkin() {
	var pictures []namedPicture
	add := func(name string, s sketch) { pictures = append(pictures, namedPicture{name, s.picture()}) }
	for _, icon := range questIcons {
		add(icon[0], typed(icon[1]).edged('k'))
	}
	// These are the rim, the top, the face and the bottom of a plate.
	for _, p := range [][2]string{{"plate", "ksdn"}, {"plate lit", "korm"}, {"plate down", "kmmr"}, {"well", "dkkn"}, {"well lit", "Tkkn"}, {"fire", "kyor"}} {
		rows := strings.NewReplacer("1", p[1][:1], "2", p[1][1:2], "3", p[1][2:3], "4", p[1][3:]).Replace(".11111. 1222221 1333331 1333331 1333331 1444441 .11111.")
		add(p[0], newSketch(7, 7).rows(0, 0, rows))
	}
	panel := newSketch(18, 18).rect(1, 1, 16, 16, 't').rect(1, 1, 16, 1, 'T').rect(2, 2, 14, 14, 'b').rect(3, 3, 12, 12, 'n')
	for i := range 4 {
		panel.rows(1+i%2*12, 1+i/2*12, "yyyt ywyt yytB ttBB")
	}
	add("panel", panel.edged('k'))
	add("focus", newSketch(9, 9).rows(0, 0, ".yyy.yyy. y.......y y.......y y.......y ......... y.......y y.......y y.......y .yyy.yyy."))
	add("gem", typed("..yy.. .ywyo. ywyyoo yyyoor .yoor. ..rr..").edged('k'))
	add("ring", newSketch(64, 64).fill(disc(32, 32, 31), 'x').fill(disc(32, 32, 30.5).rim(1.4), 'T'))
	add("thumb", newSketch(36, 36).solid(disc(18, 18, 17), "BtT").solid(disc(18, 18, 14.5), "ddn").edged('k'))
	add("spark", newSketch(2, 2).rect(0, 0, 2, 2, 'w'))
	writeSheet("quest/skin", pictures)
	write("quest/theme.json", []byte(questTheme))
}

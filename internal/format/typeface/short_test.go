package typeface

import (
	"slices"
	"strconv"
	"testing"

	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gomedium"
)

func TestAShortTextIsRememberedAsItWasShaped(t *testing.T) {
	faces, err := ParseOutlines(gomedium.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face := faces[0]
	var runs []Run
	for _, text := range []string{"(fin)", "(fin) 12", "(fin) 123", "(fin) 124", "(fin)\x00"} {
		for kind := range 16 {
			runes := []rune(text)
			runs = append(runs, Run{
				Text: runes, From: kind & 1, To: len(runes) - kind>>1&1, Script: language.Latin, RightToLeft: kind&4 != 0, Spaced: kind&8 != 0,
			})
		}
	}
	var want [][]Glyph
	for _, run := range runs {
		face.short = nil
		want = append(want, face.Shape(nil, run))
	}
	for range 2 {
		for i, run := range runs {
			got := face.Shape([]Glyph{{}}, run)[1:]
			if !slices.Equal(got, want[i]) {
				t.Fatalf("%+v is shaped as %v, want %v", run, got, want[i])
			}
			clear(got) // which must not reach what is remembered
		}
	}
	for n := range 3000 {
		face.Shape(nil, Run{Text: []rune(strconv.Itoa(n)), To: 1, Script: language.Latin})
	}
	if len(face.short) > mostShortTexts {
		t.Errorf("%d texts are remembered", len(face.short))
	}
}

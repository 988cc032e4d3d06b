package cocos_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func TestARecordingHoldsNoPassword(t *testing.T) {
	var name, password *ui.TextField
	app := cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
		name, password = ui.NewTextField(ui.FieldOptions{}), ui.NewTextField(ui.FieldOptions{Password: true})
		scene := node.NewScene()
		node.AddAt(scene, ui.NewColumn(ui.Layout{}, name, password), geom.V(400, 240)).Focus()
		d.RunWithScene(scene)
		return nil
	}}
	recorded := app
	recorded.Record = filepath.Join(t.TempDir(), "login.replay")
	key := func(k input.Key, pressed bool) input.Event {
		return input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: k, Pressed: pressed}}
	}
	text := func(r rune) input.Event { return input.Event{Kind: input.KindText, Text: input.Text{Rune: r}} }
	g := cocostest.New(t, recorded)
	g.Send(
		text('n'), key(input.KeyTab, true), key(input.KeyTab, false),
		key(input.KeyQ, true), text('q'), key(input.KeyQ, false),
		input.Event{Kind: input.KindComposition, Composition: input.Composition{Text: "秘", Caret: 3}},
		input.Event{Kind: input.KindComposition},
		key(input.KeyZ, true), text('z'),
	)
	g.Send(key(input.KeyTab, true), key(input.KeyTab, false), key(input.KeyZ, false), text('m'))
	if password.Text() != "qz" {
		t.Fatalf("the game got the password %q", password.Text())
	}
	g.Director().Close()

	data, err := os.ReadFile(recorded.Record)
	if leak := regexp.MustCompile(`"q"|"z"|key Q|key Z|秘`).Find(data); err != nil || leak != nil {
		t.Errorf("found %q (%v) in\n%s", leak, err, data)
	}
	d, err := cocos.Replay(app, recorded.Record)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	if name.Text() != "nm" || password.Text() != "**" {
		t.Errorf("the replay typed %q and %q", name.Text(), password.Text())
	}
}

package pictures

import (
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
)

func TestTheTree(t *testing.T) {
	b := newBoard(t, 230)
	size := geom.Size{W: 140, H: 46}
	scene := b.card(geom.V(400, 195), size, blue, "Scene")
	b.down(scene, b.card(geom.V(100, 115), size, slate, "level\na tile map"))
	hero := b.card(geom.V(400, 115), size, slate, "hero\na sprite")
	hud := b.card(geom.V(700, 115), size, slate, "HUD\nstays on the screen")
	b.down(scene, hero)
	b.down(scene, hud)
	b.down(hero, b.card(geom.V(315, 35), size, slate, "sword\na sprite"))
	b.down(hero, b.card(geom.V(485, 35), size, slate, "health\na progress bar"))
	b.down(hud, b.card(geom.V(700, 35), size, slate, "score\na label"))
	b.match("tree")
}

func TestTheLifeCycle(t *testing.T) {
	b := newBoard(t, 290)
	size := geom.Size{W: 165, H: 62}
	at := func(column, y float64) geom.Vec { return geom.V(102+198.5*column, y) }
	outside := b.card(at(0, 240), size, slate, "Outside\nits work waits")
	enter := b.card(at(1, 240), size, blue, "OnEnter\nin a running scene")
	entered := b.card(at(2, 240), size, blue, "OnEnterFinished\nany transition is over")
	running := b.card(at(3, 240), size, green, "Running\ngets ticks and input")
	leaving := b.card(at(3, 135), size, blue, "OnExitStarted\nany transition begins")
	exit := b.card(at(2, 135), size, blue, "OnExit\nstill has its parent")
	cleanup := b.card(at(2, 45), size, blue, "OnCleanup\nits work has ended")
	b.across(outside, enter)
	b.across(enter, entered)
	b.across(entered, running)
	b.down(running, leaving)
	b.arrow(leaving.At(0, 0.5), exit.At(1, 0.5))
	b.down(exit, cleanup)
	b.arrow(exit.At(0, 0.5), geom.V(outside.At(0.7, 0).X, 135), outside.At(0.7, 0))
	b.arrow(cleanup.At(0, 0.5), geom.V(outside.At(0.3, 0).X, 45), outside.At(0.3, 0))
	b.note(geom.V(275, 149), "if detached, or under a pushed scene")
	b.note(geom.V(250, 59), "if removed, or its scene has left the stack")
	b.match("life-cycle")
}

func TestTheFrame(t *testing.T) {
	b := newBoard(t, 350)
	first := b.row(295, 70, blue,
		"1. Events\ninput, messages and sounds that have ended", "2. Actions\nmove, fade, animate and run scripts",
		"3. Updates\nlowest priority first; physics runs at 0", "4. Timers\nthose that are due")
	second := b.row(185, 70, blue,
		"5. Posted functions\nfrom other goroutines", "6. Loads\nthose that have finished call back",
		"7. Change of scene\nif one was asked for", "8. Layout, cameras\nwidgets settle, and cameras follow")
	drawing := b.row(75, 70, green,
		"Draw the world\nonce through each camera", "Draw the HUD\nover every camera", "Draw overlays\nthe scenes above, likewise")
	b.down(first[3], second[0])
	b.down(second[3], drawing[0])
	b.note(geom.V(400, 20), "A frame runs the ticks that are due (blue), and then draws once (green).")
	b.match("frame")
}

func TestTheWayOfAnInputEvent(t *testing.T) {
	b := newBoard(t, 270)
	sources := b.row(225, 56, slate, "Keys, mouse, fingers, pads\nor State.Send, from a game or a test", "One queue\ndelivered as the next tick starts")
	steps := b.row(100, 90, blue,
		"1. Frame listeners\nof the input topics, by priority", "2. Nodes\nfrom the one drawn on top downwards",
		"3. The scene\nis hit everywhere", "4. Named controls\n\"jump\", \"walk\"")
	b.down(sources[1], steps[0])
	b.note(geom.V(400, 28), "A listener or a node may consume a press, which keeps it from the later steps.")
	b.match("input")
}

func TestTheSceneStack(t *testing.T) {
	b := newBoard(t, 190)
	steps := []struct {
		call   string
		scenes []string
	}{
		{"RunWithScene", []string{"title"}},
		{"ReplaceScene", []string{"level"}},
		{"PushScene", []string{"level\nexits, and waits", "shop"}},
		{"PopScene", []string{"level"}},
		{"PushOverlay", []string{"level\nis drawn, and waits", "pause menu"}},
	}
	for i, step := range steps {
		x := 88 + 156*float64(i)
		b.note(geom.V(x, 24), step.call)
		for depth, scene := range step.scenes {
			fill := slate
			if depth == len(step.scenes)-1 {
				fill = green
			}
			b.card(geom.V(x, 76+64*float64(depth)), geom.Size{W: 140, H: 56}, fill, scene)
		}
		if i > 0 {
			b.arrow(geom.V(x-96, 24), geom.V(x-62, 24))
		}
	}
	b.match("scene-stack")
}

func TestTheArchitecture(t *testing.T) {
	b := newBoard(t, 310)
	size := geom.Size{W: 220, H: 66}
	card := func(column, row float64, fill color.Color, text string) geom.Rect {
		return b.card(geom.V(130+270*column, 260-105*row), size, fill, text)
	}
	feeds := card(0, 0, slate, "Feeds\ninput, loads and ended sounds: live, or from a recording")
	director := card(1, 0, blue, "Director\nruns ticks, and draws")
	host := card(2, 0, slate, "Host\ncocos.Run, a phone, your own game or cocostest")
	services := card(0, 1, blue, "Services\nscheduler, actions, input, bus, assets, textures, audio, storage")
	scenes := card(1, 1, blue, "Stack of scenes")
	nodes := card(1, 2, blue, "Nodes\nsprites, labels, widgets, maps and yours")
	canvas := card(2, 2, green, "render.Canvas\nbatches quads and meshes")
	ebitengine := card(2, 1, green, "Ebitengine")
	b.across(feeds, director)
	b.arrow(host.At(0, 0.5), director.At(1, 0.5))
	b.down(director, services)
	b.down(director, scenes)
	b.down(scenes, nodes)
	b.arrow(nodes.At(0, 0.5), geom.V(services.Center().X, nodes.Center().Y), services.At(0.5, 0))
	b.across(nodes, canvas)
	b.arrow(canvas.At(0.5, 1), ebitengine.At(0.5, 0))
	b.match("architecture")
}

func TestThePipelines(t *testing.T) {
	for name, steps := range map[string][]string{
		"messages": {
			"Post\nfrom any goroutine, with no waiting", "Bus listeners\nat once, on the bus's goroutine",
			"Frame listeners\nat the next tick, where they may touch nodes",
		},
		"http": {
			"Get or Do\nreturns at once", "The request\nruns in the background while the game goes on",
			"Your callback\nruns in a later tick, unless the scene has gone",
		},
		"saves": {
			"storage.Set\nchanges the store in memory", "The tick ends\nits changes are saved together or not at all",
			"Within a second\nthey reach the save and its backup",
		},
		"embedding": {
			"Your Update\nmoves your game", "Director.Update\nruns the ticks that are due",
			"Your Draw\ndraws your game", "Director.Draw\ndraws over it",
		},
		"testing": {
			"cocostest.New\nlaunches your App with no window", "Send input\nkeys, clicks, fingers and pads",
			"Advance\nruns game time, with no waiting", "Check\nnodes, sounds, saves or pixels",
		},
		"replay": {
			"Play\nwith App.Record set", "A small text file\nholds what reached the game in each tick",
			"Replay\nwith no window; it fails if the game goes differently",
		},
		"shipping": {
			"cocos new\nstarts a game", "cocos run\nreloads it as you save", "cocos check\nfinds broken assets",
			"cocos build\nfor desktops, the web and phones",
		},
		"phones": {
			"Your App\nthe same as on a desktop", "Package mobile\njoins it to the phone's life cycle",
			"cocos build\nbinds it as a library", "The host project\nfor Android Studio or Xcode",
		},
	} {
		b := newBoard(t, 120)
		b.row(60, 80, blue, steps...)
		b.match(name)
	}
}

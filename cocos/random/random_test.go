package random_test

import (
	"fmt"
	"log"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// wanderer has a scene that goes to a random place in each tick.
func wanderer(seed *uint64) cocos.App {
	return cocos.App{Seed: seed, Storage: storage.Options{Backend: new(storage.Memory)}, OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.ScheduleUpdate(0, func(float64) { scene.SetPosition(geom.V(random.Of(scene).Float64(), random.Of(d).NormFloat64())) })
		d.RunWithScene(scene)
		return nil
	}}
}

// These numbers never change, as recordings depend on them.
func ExampleOf() {
	d, err := cocos.NewHeadlessDirector(wanderer(new(uint64(7))))
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	fmt.Println(random.Of(d).IntN(1000), random.Of(d).IntN(1000), random.Of(d).IntN(1000))
	// Output: 183 211 951
}

func TestTheSeedDecidesAndOnlyAPlayWithNoneIsNew(t *testing.T) {
	first := func(start func(cocos.App) (*cocos.Director, error), seed *uint64) uint64 {
		d, err := start(wanderer(seed))
		if err != nil {
			t.Fatal(err)
		}
		defer d.Close()
		return random.Of(d).Uint64()
	}
	test, play := cocos.NewHeadlessDirector, cocos.NewDirector
	zero, one := new(uint64(0)), new(uint64(1))
	for name, c := range map[string]struct {
		a, b uint64
		same bool
	}{
		"two tests":                        {first(test, nil), first(test, nil), true},
		"two plays":                        {first(play, nil), first(play, nil), false},
		"a play and a test with seed zero": {first(play, zero), first(test, zero), true},
		"two seeds":                        {first(test, zero), first(test, one), false},
	} {
		if (c.a == c.b) != c.same {
			t.Errorf("%s draw %d and %d", name, c.a, c.b)
		}
	}
}

func TestAReplayDrawsWhatThePlayDid(t *testing.T) {
	app := wanderer(nil)
	app.Record = filepath.Join(t.TempDir(), "play.replay")
	d, err := cocos.NewDirector(app)
	if err != nil {
		t.Fatal(err)
	}
	for range 100 {
		if err := d.Step(1.0 / 60); err != nil {
			t.Fatal(err)
		}
	}
	want := d.RunningScene().Position()
	d.Close()

	again := wanderer(new(uint64(5)))
	again.Record = filepath.Join(t.TempDir(), "again.replay")
	d, err = cocos.Replay(again, app.Record)
	if err != nil {
		t.Fatal(err)
	}
	d.Close()
	for _, path := range []string{app.Record, again.Record} {
		if got := cocostest.Replay(t, wanderer(nil), path).Director().RunningScene().Position(); got != want || want == (geom.Vec{}) {
			t.Errorf("%s ends at %v, and the play at %v", filepath.Base(path), got, want)
		}
	}
}

func TestDrawingNumbersAllocatesNothing(t *testing.T) {
	g := cocostest.New(t, wanderer(nil))
	testenv.NoAllocs(t, "a tick", g.Tick)
}

package bench

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// Engine is a contender written on Gocos, whose scene build fills.
func Engine(name string, build func(*node.Scene)) Contender {
	return EngineWith(name, cocos.App{}, build)
}

// EngineWith is [Engine] with the settings of an App.
func EngineWith(name string, app cocos.App, build func(*node.Scene)) Contender {
	app.DesignSize = geom.Size{W: Width, H: Height}
	app.OnLaunch = func(d *cocos.Director) error {
		scene := node.NewScene()
		d.RunWithScene(scene)
		build(scene)
		return nil
	}
	return Contender{name, func() (Game, error) {
		d, err := cocos.NewDirector(app)
		if err != nil {
			return nil, err
		}
		return Directed{d}, d.Step(0)
	}}
}

// Directed is a Director that runs one tick in each frame, however long that takes.
type Directed struct{ *cocos.Director }

// Update runs one tick.
func (d Directed) Update() error { return d.Step(DT) }

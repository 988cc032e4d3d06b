package game

import (
	"errors"
	"fmt"
	"image/color"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/texture"
)

const (
	ground    = 40  // points from the bottom
	margin    = 40  // points at each side
	reach     = 48  // points within which the hero catches a star
	heroSpeed = 600 // points a second
	fallSpeed = 160 // points a second, with no score
)

// play is the game's one scene. A star falls; catching it scores, and missing it starts over.
type play struct {
	*node.Scene
	director *cocos.Director
	random   *rand.Rand
	chime    *audio.Sound

	hero, star *sprite.Sprite
	goal       float64 // the x that the hero runs to
	score      int
	scoreLabel *label.Label
}

func newPlay(d *cocos.Director) (*play, error) {
	heroArt, err1 := d.Textures().Load("hero.png")
	starArt, err2 := d.Textures().Load("star.png")
	chime, err3 := d.Audio().LoadSound("chime.wav")
	if err := errors.Join(err1, err2, err3); err != nil {
		return nil, err
	}
	// A fixed seed makes every run, and so every test, the same.
	p := &play{Scene: node.NewScene(), director: d, random: rand.New(rand.NewPCG(1, 2)), chime: chime, goal: screen.W / 2}
	p.addBackdrop()
	p.hero = p.addSprite("hero", heroArt, geom.V(p.goal, ground+32))
	p.star = p.addSprite("star", starArt, geom.V(p.goal, screen.H))
	p.star.RunAction(action.RepeatForever(action.RotateBy(2, 360)))

	p.scoreLabel = label.New("", label.Style{Size: 28})
	p.scoreLabel.SetName("score")
	p.scoreLabel.SetAnchor(geom.V(0, 1))
	p.OnAreaChange(func() { p.scoreLabel.SetPosition(p.SafeRect().Inset(16).At(0, 1)) })
	p.AddChild(p.scoreLabel)
	p.setScore(0)

	p.OnPointer(func(e *node.PointerEvent) { p.goal = e.World.X })
	p.ScheduleUpdate(0, p.moveHero)
	p.ScheduleUpdate(0, p.moveStar)
	return p, nil
}

func (p *play) addBackdrop() {
	sky := shape.NewGradient(screen, shape.Gradient{
		From: color.NRGBA{R: 0x16, G: 0x1a, B: 0x2b, A: 0xff},
		To:   color.NRGBA{R: 0x4a, G: 0x4f, B: 0x8c, A: 0xff},
	})
	p.AddChild(sky)
	p.AddChild(shape.NewRect(geom.Size{W: screen.W, H: ground}, color.NRGBA{R: 0x2f, G: 0x6b, B: 0x4f, A: 0xff}))
	hint := label.New("Catch the stars. Use the arrow keys, or touch where to go.", label.Style{Size: 16})
	hint.SetPosition(geom.V(screen.W/2, ground/2))
	p.AddChild(hint)
}

func (p *play) addSprite(name string, art *texture.Texture, at geom.Vec) *sprite.Sprite {
	s := sprite.New(art)
	s.SetName(name)
	s.SetPosition(at)
	p.AddChild(s)
	return s
}

func (p *play) moveHero(dt float64) {
	at, step := p.hero.Position(), heroSpeed*dt
	if push := p.director.Input().Control("move").Vector().X; push != 0 {
		p.goal = at.X + push*step
	}
	p.goal = min(max(p.goal, margin), screen.W-margin)
	at.X += min(max(p.goal-at.X, -step), step)
	p.hero.SetPosition(at)
}

func (p *play) moveStar(dt float64) {
	at := p.star.Position()
	at.Y -= fallSpeed * (1 + float64(p.score)/8) * dt
	switch {
	case at.Dist(p.hero.Position()) < reach:
		p.director.Audio().Play(p.chime)
		hop := action.ScaleBy(0.08, 1.25)
		p.hero.RunAction(action.Sequence(hop, action.Reverse(hop)))
		p.setScore(p.score + 1)
	case at.Y < ground:
		p.setScore(0)
	default:
		p.star.SetPosition(at)
		return
	}
	p.star.SetPosition(geom.V(margin+p.random.Float64()*(screen.W-2*margin), screen.H))
}

func (p *play) setScore(score int) {
	saves := p.director.Storage()
	best := storage.Get(saves, "best", 0)
	if score > best {
		best = score
		if err := storage.Set(saves, "best", best); err != nil {
			p.director.Logger().Error("cannot keep the best score", "error", err)
		}
	}
	p.score = score
	p.scoreLabel.SetText(fmt.Sprintf("Score %d   Best %d", score, best))
}

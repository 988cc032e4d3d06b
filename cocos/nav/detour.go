package nav

import "github.com/gocos/gocos/cocos/geom"

// detour takes an agent out of the pocket between two that are ahead of it. Without that, a crowd
// would heap up on the side of its goal that it came from, and never surround it.
type detour struct {
	way     geom.Vec // a unit vector
	seconds float64  // to go
	// left is the length of its way as it last set out. It tries again only once that has changed, so it comes to rest.
	left float64
}

// consider starts a detour for an agent that is held up, if there is a free place beside it that is nearer to its goal.
func (d *detour) consider(g *Grid, self *intent, met []encounter) {
	width, speed := 2*self.radius, self.velocity.Len()
	if change := self.left - d.left; change*change < width*width/100 {
		return
	}
	for _, degrees := range [...]float64{50, -50, 75, -75} {
		way := self.velocity.Unit().Rotate(degrees)
		step := way.Mul(width)
		free := g.floors[0].open[g.index(g.siteAt(g.toPlane.Apply(self.at.Add(step))))]
		for i := 0; free && i < len(met); i++ {
			e := &met[i]
			free = e.away.Mul(e.gap+e.apart).Add(step).Len() > 0.7*e.apart
		}
		if free {
			*d = detour{way, width / speed, self.left}
			return
		}
	}
}

package skeleton

// mix works out the pose from what the layers play.
func (s *Skeleton) mix() {
	if s.mixed {
		return
	}
	s.mixed = true
	s.pose.set(&s.model.setup)
	s.base.sample(&s.pose, &s.model.setup)
	for _, l := range s.layers {
		l.applyTo(&s.pose)
	}
	for i, control := range s.controls {
		if control != nil {
			s.pose.bones[i].add(&control.offset, 1)
		}
	}
}

func (l *Layer) applyTo(p *pose) {
	isIdle := l.animation == nil && l.driven.animation == nil && l.time >= l.fadeIn
	if l.weight == 0 || isIdle {
		return
	}
	m, own := l.skeleton.model, &l.skeleton.layerPose
	if l.additive {
		own.set(&m.setup)
		l.sample(own, &m.setup)
		p.add(own, l.weight, m, l.mask)
		return
	}
	own.set(p)
	l.sample(own, p)
	p.moveTowards(own, l.weight, m, l.mask)
}

// sample turns a copy of the pose below into what the layer shows.
func (l *Layer) sample(p, below *pose) {
	if d := &l.driven; d.animation != nil {
		d.animation.apply(p, d.time, d.loops())
		return
	}
	l.sampleFading(p, below, &l.playing, l.time, 0)
}

// sampleFading samples an animation at a time, over those that it is still fading in from. They
// play on meanwhile. As a fade depends only on the time, it rewinds with that.
func (l *Layer) sampleFading(p, below *pose, shown *playing, time float64, newer int) {
	if time >= shown.fadeIn || newer == l.history.Len() {
		shown.apply(p, time)
		return
	}
	earlier := l.history.Back(newer)
	l.sampleFading(p, below, earlier, earlier.time+time, newer+1)
	incoming := &l.skeleton.fadePose
	incoming.set(below)
	shown.apply(incoming, time)
	p.moveTowards(incoming, time/shown.fadeIn, l.skeleton.model, nil)
}

func (p *playing) apply(to *pose, time float64) {
	if p.held {
		time = min(time, p.heldAt)
	}
	if p.animation != nil {
		p.animation.apply(to, time, p.loops)
	}
}

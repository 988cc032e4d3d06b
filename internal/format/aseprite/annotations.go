package aseprite

// readAnnotation passes over the kinds that change nothing in a game, and those of later versions.
func (p *parser) readAnnotation(kind int, r *reader) (part string) {
	switch kind {
	case 0x2018:
		p.readTags(r)
		return "the tags"
	case 0x2020:
		p.readUserData(r)
		return "some user data"
	case 0x2022:
		p.readSlice(r)
		return "a slice"
	}
	return ""
}

func (p *parser) readTags(r *reader) {
	count := r.uint16()
	r.skip(8)
	first := len(p.Tags)
	for ; count > 0 && !r.short; count-- {
		t := Tag{From: r.uint16(), To: r.uint16(), Direction: Direction(r.uint8()), Repeat: r.uint16()}
		r.skip(6)
		t.UserData.Color = r.color()
		t.UserData.Color.A = 255
		t.Name = r.text()
		// Aseprite opens such tags, which scripts and old versions leave behind.
		t.To = min(t.To, p.frameCount-1)
		t.From = min(t.From, t.To)
		if t.Direction > PingPongReverse {
			t.Direction = Forward
		}
		p.Tags = append(p.Tags, t)
	}
	p.owners = nil
	for i := first; i < len(p.Tags); i++ {
		p.owners = append(p.owners, &p.Tags[i].UserData)
	}
}

func (p *parser) readSlice(r *reader) {
	const hasCenter, hasPivot = 1, 2
	count := r.count()
	flags := r.uint32()
	r.skip(4)
	s := Slice{Name: r.text()}
	for ; count > 0 && !r.short; count-- {
		key := SliceKey{Frame: r.count(), Bounds: r.rectangle(), HasPivot: flags&hasPivot != 0}
		if flags&hasCenter != 0 {
			key.Center = r.rectangle()
		}
		if key.HasPivot {
			key.Pivot = r.point()
		}
		s.Keys = append(s.Keys, key)
	}
	p.Slices = append(p.Slices, s)
	p.owners = []*UserData{&p.Slices[len(p.Slices)-1].UserData}
}

package nav

// fewChasers is the most agents for which a path each is cheaper than a field for all.
const fewChasers = 8

// pursuit is what the agents that chase one target share, if they are equally many cells wide.
type pursuit struct {
	key     pursuitKey
	options PathOptions // those of the widest
	chasers int
	field   *Field // once they have been many
}

type pursuitKey struct {
	target Target
	width  int
}

func (c *Crowd) join(target Target, options PathOptions) *pursuit {
	key := pursuitKey{target, c.grid.walkerFor(options).width}
	p := c.pursuits[key]
	if p == nil {
		p = &pursuit{key: key, options: options}
		c.pursuits[key] = p
	}
	p.chasers++
	p.options.Width = max(p.options.Width, options.Width)
	if p.field == nil && p.chasers > fewChasers {
		p.field = c.takeField(options)
	}
	if p.field != nil && p.field.options.Width != p.options.Width {
		p.field.options, p.field.version = p.options, 0
	}
	return p
}

func (c *Crowd) leave(p *pursuit) {
	p.chasers--
	if p.chasers > 0 {
		return
	}
	delete(c.pursuits, p.key)
	if p.field != nil {
		c.spare = append(c.spare, p.field)
	}
}

// takeField reuses a field if it can, as one is large and orders are frequent.
func (c *Crowd) takeField(options PathOptions) *Field {
	if len(c.spare) == 0 {
		return c.grid.NewField(options)
	}
	field := c.spare[len(c.spare)-1]
	c.spare = c.spare[:len(c.spare)-1]
	return field
}

package input

// UsesKey reports whether the game has a use for a key: a control is bound to it, the game has
// asked whether it is pressed, or [State.Capture] is waiting. The left and right of a modifier
// count as one. In a browser, the shortcuts that the game has no use for are left to the browser.
func (s *State) UsesKey(k Key) bool {
	_, k = modifierOf(k)
	if s.capture != nil && s.capture.f != nil || uint(k) < uint(len(s.polled)) && s.polled[k] {
		return true
	}
	for _, c := range s.controls {
		for _, b := range c.bindings {
			if _, bound := modifierOf(Key(b.Source.code)); b.Source.kind == ByKey && bound == k {
				return true
			}
		}
	}
	return false
}

// poll notes that the game has asked about a key.
func (s *State) poll(k Key) Source {
	if _, pair := modifierOf(k); uint(pair) < uint(len(s.polled)) {
		s.polled[pair] = true
	}
	return FromKey(k)
}

package cocos

// Who holds the Director.
const (
	nobody = iota
	gameGoroutine
	visitor
)

// enter takes the Director for the game goroutine, until leave.
func (d *Director) enter() {
	if d.holder.Load() == gameGoroutine {
		panic("cocos: Update, Step or Draw was called from inside one of the Director's own callbacks; let that return first")
	}
	d.busy.Lock()
	d.holder.Store(gameGoroutine)
}

// visit takes the Director for any goroutine, until leave.
func (d *Director) visit() {
	d.busy.Lock()
	d.holder.Store(visitor)
}

func (d *Director) leave() {
	d.holder.Store(nobody)
	d.busy.Unlock()
}

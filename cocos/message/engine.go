package message

// The topics that the Director posts, in the Engine category.
var (
	// Launched follows the game's OnLaunch.
	Launched = NewTopic[Moment](Engine, 0)
	// SceneChanged follows each change of the running scene.
	SceneChanged = NewTopic[SceneChange](Engine, 1)
	// EnteredBackground says that the game can no longer be seen or played.
	EnteredBackground = NewTopic[Moment](Engine, 2)
	// EnteredForeground says that the game is back.
	EnteredForeground = NewTopic[Moment](Engine, 3)
	// Quit is the Director's last message.
	Quit = NewTopic[Moment](Engine, 4)
)

// Moment says when in a game something happened.
type Moment struct {
	Tick uint64 // ticks since launch
}

// SceneChange describes a change of scene. It names the scenes, since a bus listener
// must not touch them.
type SceneChange struct {
	Tick     uint64 // ticks since launch
	From, To string // empty where there is no scene, or it has no name
	Depth    int    // scenes on the stack afterwards
}

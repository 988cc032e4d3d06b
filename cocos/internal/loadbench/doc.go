// Package loading measures what loading a level's textures costs the frames of a real
// game. Run it with a display:
//
//	xvfb-run -a go test ./cocos/internal/loadbench -run xxx -bench . -benchtime 9x
package loading

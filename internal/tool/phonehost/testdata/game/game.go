// Package game stands for the one that a new mobile folder imports.
package game

import "github.com/gocos/gocos/cocos"

// App returns a game that shows nothing.
func App() cocos.App { return cocos.App{OnLaunch: func(*cocos.Director) error { return nil }} }

//go:build !cocosdev || js

package cocos

// withLiveAssets does nothing but in a build by cocos run, so no other holds a file watcher.
func withLiveAssets(app App) App { return app }

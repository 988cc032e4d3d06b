package cocos

// endOnInterrupt has nothing to wait for in a browser.
func endOnInterrupt(*Director) {}

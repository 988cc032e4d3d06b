// Package tooltest holds the tests that install the cocos tool and use it as a newcomer does.
// They run on Linux, where a game can have an X server of its own.
package tooltest

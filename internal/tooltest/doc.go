// Package tooltest holds the tests that install the cocos tool and use it as a newcomer does.
package tooltest

// Package mobile runs a game on Android and iOS.
//
// The tool ebitenmobile binds one package of a game for Java or Objective-C to call.
// That package, which "cocos new" writes along with a project for each system, holds a
// [Host] and passes on to it what the system says: background and foreground, the back
// button, the safe area, low memory and the folder for saves. [Host.Call] goes the other
// way, from the game to native code and back.
package mobile

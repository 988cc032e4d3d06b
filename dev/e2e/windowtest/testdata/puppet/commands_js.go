package main

import "syscall/js"

func startsInFullScreen() bool {
	return js.Global().Get("location").Get("search").String() == "?fullscreen"
}

func recording() string {
	if js.Global().Get("location").Get("search").String() == "?record" {
		return "play.replay"
	}
	return ""
}

// takeCommands gives the page a function for them.
func takeCommands(do func(line string)) {
	js.Global().Set("command", js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args[0].String())
		return nil
	}))
}

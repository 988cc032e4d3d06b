package locale

import "syscall/js"

func systemLanguages() (names []string) {
	navigator := js.Global().Get("navigator")
	if !navigator.Truthy() || !navigator.Get("languages").Truthy() {
		return nil
	}
	list := navigator.Get("languages")
	for i := range list.Length() {
		names = append(names, list.Index(i).String())
	}
	return names
}

//go:build !js

package main

func pageScene() string { return "" }

func setPageScene(string) {}

//go:build !js

package remote

func pageURL() string { return "" }

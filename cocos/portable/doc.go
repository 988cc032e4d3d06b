// Package portable has the functions of package math whose last bit depends on the processor.
// These give the same bits everywhere, so a game that calls them can share its recordings
// between machines:
//
//	n.SetOpacity(portable.Exp(-2 * n.Clock().Now()))
//
// Go has assembly for Exp, Exp2 and Log on some processors, and builds Pow and others on those.
// The rest of math, such as Sin, Atan2, Sqrt and Hypot, needs no stand-in in a game that the cocos
// command compiles. The exceptions are Asinh, Acosh, Erf, Gamma, the Bessel functions and their
// kin, which differ and are not here.
//
// Special cases are as in package math. Unless a function says otherwise, its result is within
// three units of the last place.
package portable

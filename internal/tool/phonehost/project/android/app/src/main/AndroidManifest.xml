<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- For HTTP and VRPN. A game that uses no network can do without it. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.VIBRATE" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />

    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="true"
        android:icon="@mipmap/cocos_icon"
        android:label="@string/title"
        android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen">
        <!-- A new activity must load the GPU afresh, so this one takes every change itself. A new wallpaper is assetsPaths. -->
        <activity
            android:name="gocos.host.MainActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="sensorLandscape"
            android:windowSoftInputMode="adjustNothing">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>

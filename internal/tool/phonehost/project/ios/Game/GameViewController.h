#import <UIKit/UIKit.h>
#import <Mobile/Mobile.h>
#import <Mobile/MobileEbitenViewController.h>

// Shows the game, and tells it what iOS says.
@interface GameViewController : MobileEbitenViewController <MobilePlatform>
@end

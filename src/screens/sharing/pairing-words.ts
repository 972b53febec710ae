import { isIos } from '../../pwa/apple';

/** In milliseconds, how long a phone that has replied waits before it gives advice. It can't tell when its reply is scanned. */
export const SCAN_ADVICE_DELAY = 15_000;

const SAME_NETWORK = 'Put both phones on the same Wi-Fi or hotspot, and turn off any VPN.';
const CAMERA = 'Allow the camera on both. Without it, a browser hides its address.';
const KEPT_APART =
  'Guest and café networks often keep phones apart, and the phone that provides a hotspot often can’t join in. Use a third phone’s hotspot, or a relay.';

/**
 * What to try when two phones don't meet. An iPhone offers only the address that leads to the internet, which on Wi-Fi
 * without internet is mobile data's. A code doesn't say what made it, so other phones mention this too.
 */
export function pairingAdvice(): string[] {
  return isIos()
    ? ['Turn mobile data off on this phone, and on the other if it is an iPhone.', SAME_NETWORK, CAMERA, KEPT_APART]
    : [SAME_NETWORK, CAMERA, 'If the other phone is an iPhone, turn its mobile data off.', KEPT_APART];
}

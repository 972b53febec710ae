import { useEffect, useState } from 'preact/hooks';

const PORTRAIT = '(orientation: portrait)';

export function usePortrait(): boolean {
  const [portrait, setPortrait] = useState(() => matchMedia(PORTRAIT).matches);
  useEffect(() => {
    const query = matchMedia(PORTRAIT);
    const follow = (): void => setPortrait(query.matches);
    follow();
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return portrait;
}

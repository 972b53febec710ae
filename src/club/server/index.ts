// The build makes one file of this for Node, which the `roundkeeper` command loads when it is given `--data`.
export { plainCode } from '../protocol/keeping';
export { CLUB_LIMITS } from '../protocol/limits';
export { ClubServer } from './club-server';

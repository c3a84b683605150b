// Written by `npm run balance`. Run it again after changing a preset or the computer players.
import type { Team } from './role.js';

export interface Measurement {
  readonly preset: string;
  readonly players: number;
  readonly games: number;
  /** Games won. Two teams can win one game, and so can none. */
  readonly wins: Readonly<Partial<Record<Team, number>>>;
  readonly deck: string;
  /** A hash of how the first games went, which tells whether the computers still play this deck that way. */
  readonly play: string;
}

// prettier-ignore
export const MEASURED_PRESETS: readonly Measurement[] = [
  {"preset":"first-game","players":3,"games":100,"wins":{"village":54,"wolves":46},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager","play":""},
  {"preset":"first-game","players":4,"games":100,"wins":{"village":63,"wolves":37},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager,villager","play":""},
  {"preset":"first-game","players":5,"games":100,"wins":{"village":58,"wolves":37},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager,villager,villager","play":""},
  {"preset":"classic","players":3,"games":100,"wins":{"village":43,"wolves":57},"deck":"werewolf,werewolf,seer,robber,insomniac,villager","play":""},
  {"preset":"classic","players":4,"games":100,"wins":{"village":63,"wolves":35},"deck":"werewolf,werewolf,seer,robber,drunk,insomniac,villager","play":""},
  {"preset":"classic","players":5,"games":100,"wins":{"village":63,"wolves":36},"deck":"werewolf,werewolf,seer,robber,troublemaker,drunk,insomniac,villager","play":""},
  {"preset":"classic","players":6,"games":100,"wins":{"village":56,"wolves":42},"deck":"werewolf,werewolf,seer,robber,troublemaker,drunk,insomniac,villager,villager","play":""},
  {"preset":"classic","players":7,"games":100,"wins":{"village":59,"wolves":36},"deck":"werewolf,werewolf,mason,mason,seer,robber,troublemaker,drunk,villager,villager","play":""},
  {"preset":"classic","players":8,"games":100,"wins":{"village":41,"wolves":59},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager","play":""},
  {"preset":"classic","players":9,"games":100,"wins":{"village":44,"wolves":55},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,hunter","play":""},
  {"preset":"classic","players":10,"games":100,"wins":{"village":46,"wolves":53},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,villager,hunter","play":""},
  {"preset":"bluffers","players":4,"games":100,"wins":{"village":57,"wolves":27,"tanner":17},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,tanner","play":""},
  {"preset":"bluffers","players":5,"games":100,"wins":{"village":46,"wolves":32,"tanner":21},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,hunter,tanner","play":""},
  {"preset":"bluffers","players":6,"games":100,"wins":{"village":32,"wolves":51,"tanner":17},"deck":"werewolf,werewolf,minion,seer,robber,troublemaker,insomniac,hunter,tanner","play":""},
  {"preset":"bluffers","players":7,"games":100,"wins":{"village":32,"wolves":48,"tanner":20},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,hunter,tanner","play":""},
  {"preset":"bluffers","players":8,"games":100,"wins":{"village":26,"wolves":54,"tanner":21},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,insomniac,hunter,tanner","play":""},
  {"preset":"bluffers","players":9,"games":100,"wins":{"village":38,"wolves":52,"tanner":11},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter,tanner","play":""},
  {"preset":"bluffers","players":10,"games":100,"wins":{"village":42,"wolves":43,"tanner":17},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,hunter,tanner","play":""},
  {"preset":"chaos","players":3,"games":100,"wins":{"village":39,"wolves":61},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,insomniac","play":""},
  {"preset":"chaos","players":4,"games":100,"wins":{"village":60,"wolves":39},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,drunk,insomniac","play":""},
  {"preset":"chaos","players":5,"games":100,"wins":{"village":51,"wolves":46},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,drunk,insomniac,hunter","play":""},
  {"preset":"chaos","players":6,"games":100,"wins":{"village":46,"wolves":52},"deck":"doppelganger,werewolf,werewolf,minion,seer,robber,troublemaker,drunk,insomniac","play":""},
  {"preset":"chaos","players":7,"games":100,"wins":{"village":46,"wolves":51},"deck":"doppelganger,werewolf,werewolf,minion,seer,robber,troublemaker,drunk,insomniac,hunter","play":""},
  {"preset":"chaos","players":8,"games":100,"wins":{"village":47,"wolves":52},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac","play":""},
  {"preset":"chaos","players":9,"games":100,"wins":{"village":52,"wolves":48},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter","play":""},
  {"preset":"chaos","players":10,"games":100,"wins":{"village":39,"wolves":45,"tanner":18},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter,tanner","play":""},
  {"preset":"daybreak","players":3,"games":100,"wins":{"village":45,"wolves":53},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,witch,revealer","play":""},
  {"preset":"daybreak","players":4,"games":100,"wins":{"village":44,"wolves":51},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,bodyguard","play":""},
  {"preset":"daybreak","players":5,"games":100,"wins":{"village":54,"wolves":46},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,revealer,bodyguard","play":""},
  {"preset":"daybreak","players":6,"games":100,"wins":{"village":62,"wolves":38},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,bodyguard","play":""},
  {"preset":"daybreak","players":7,"games":100,"wins":{"village":63,"wolves":36},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,curator,bodyguard","play":""},
  {"preset":"daybreak","players":8,"games":100,"wins":{"village":62,"wolves":38},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,curator,dream-wolf,bodyguard","play":""},
  {"preset":"mixed","players":3,"games":100,"wins":{"village":37,"wolves":59},"deck":"sentinel,werewolf,alpha-wolf,seer,robber,witch","play":""},
  {"preset":"mixed","players":4,"games":100,"wins":{"village":51,"wolves":49},"deck":"sentinel,werewolf,alpha-wolf,seer,robber,witch,troublemaker","play":""},
  {"preset":"mixed","players":5,"games":100,"wins":{"village":53,"wolves":47},"deck":"sentinel,werewolf,alpha-wolf,seer,apprentice-seer,robber,witch,troublemaker","play":""},
  {"preset":"mixed","players":6,"games":100,"wins":{"village":53,"wolves":47},"deck":"sentinel,werewolf,alpha-wolf,minion,seer,apprentice-seer,robber,witch,troublemaker","play":""},
  {"preset":"mixed","players":7,"games":100,"wins":{"village":58,"wolves":42},"deck":"sentinel,werewolf,alpha-wolf,minion,seer,apprentice-seer,robber,witch,troublemaker,revealer","play":""},
  {"preset":"mixed","players":8,"games":100,"wins":{"village":58,"wolves":42},"deck":"sentinel,werewolf,alpha-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker","play":""},
  {"preset":"mixed","players":9,"games":100,"wins":{"village":48,"wolves":52},"deck":"sentinel,werewolf,alpha-wolf,mystic-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker","play":""},
  {"preset":"mixed","players":10,"games":100,"wins":{"village":56,"wolves":44},"deck":"sentinel,werewolf,alpha-wolf,mystic-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker,bodyguard","play":""},
  {"preset":"first-vampire","players":4,"games":24,"wins":{"vampires":13,"village":11},"deck":"vampire,count,priest,marksman,pickpocket,villager,villager","play":"67d53620"},
  {"preset":"first-vampire","players":5,"games":24,"wins":{"vampires":8,"village":16},"deck":"copycat,vampire,count,priest,marksman,pickpocket,villager,villager","play":"1adf91bc"},
  {"preset":"first-vampire","players":6,"games":24,"wins":{"village":16,"vampires":8},"deck":"copycat,vampire,count,priest,marksman,pickpocket,gremlin,villager,villager","play":"52f7f81e"},
  {"preset":"first-vampire","players":7,"games":24,"wins":{"village":10,"vampires":14},"deck":"copycat,vampire,master,count,priest,marksman,pickpocket,gremlin,villager,villager","play":"3d9675a7"},
  {"preset":"vampire","players":3,"games":24,"wins":{"village":15,"vampires":9},"deck":"copycat,vampire,priest,marksman,pickpocket,gremlin","play":"8ed644d2"},
  {"preset":"vampire","players":4,"games":24,"wins":{"village":15,"vampires":9},"deck":"copycat,vampire,count,priest,marksman,pickpocket,gremlin","play":"22b5b6ff"},
  {"preset":"vampire","players":5,"games":24,"wins":{"vampires":13,"village":11},"deck":"copycat,vampire,count,cupid,priest,marksman,pickpocket,gremlin","play":"bc4ddc1a"},
  {"preset":"vampire","players":6,"games":24,"wins":{"vampires":13,"village":11},"deck":"copycat,vampire,count,diseased,cupid,priest,marksman,pickpocket,gremlin","play":"ea83be0d"},
  {"preset":"vampire","players":7,"games":24,"wins":{"village":11,"vampires":10,"assassin":9},"deck":"copycat,vampire,count,diseased,cupid,priest,assassin,marksman,pickpocket,gremlin","play":"a7e77812"},
  {"preset":"vampire","players":8,"games":24,"wins":{"village":11,"assassin":6,"vampires":13},"deck":"copycat,vampire,master,count,diseased,cupid,priest,assassin,marksman,pickpocket,gremlin","play":"5b0d303e"},
  {"preset":"vampire","players":9,"games":24,"wins":{"village":12,"vampires":12,"assassin":3},"deck":"copycat,vampire,master,count,diseased,cupid,instigator,priest,assassin,marksman,pickpocket,gremlin","play":"41e9e371"},
  {"preset":"vampire","players":10,"games":3,"wins":{"vampires":3},"deck":"copycat,vampire,master,count,renfield,cupid,instigator,priest,assassin,apprentice-assassin,marksman,pickpocket,gremlin","play":"6354c2b2"},
  {"preset":"epic","players":5,"games":20,"wins":{"village":13,"vampires":3,"wolves":2},"deck":"vampire,priest,werewolf,werewolf,seer,marksman,robber,pickpocket","play":"1c4a5722"},
  {"preset":"epic","players":6,"games":20,"wins":{"village":12,"vampires":5,"wolves":3},"deck":"vampire,count,priest,werewolf,werewolf,seer,marksman,robber,pickpocket","play":"06e7c1bc"},
  {"preset":"epic","players":7,"games":20,"wins":{"wolves":3,"vampires":3,"village":14},"deck":"vampire,count,priest,werewolf,werewolf,seer,marksman,robber,pickpocket,troublemaker","play":"e1bdbd17"},
  {"preset":"epic","players":8,"games":20,"wins":{"village":13,"vampires":7},"deck":"vampire,count,cupid,priest,werewolf,werewolf,seer,marksman,robber,pickpocket,troublemaker","play":"a96096b0"},
  {"preset":"epic","players":9,"games":20,"wins":{"village":15,"vampires":2,"wolves":3},"deck":"vampire,count,cupid,priest,werewolf,werewolf,mystic-wolf,seer,marksman,robber,pickpocket,troublemaker","play":"f1f68c45"},
  {"preset":"epic","players":10,"games":20,"wins":{"village":13,"vampires":5,"wolves":2},"deck":"vampire,count,cupid,priest,werewolf,werewolf,mystic-wolf,seer,marksman,robber,pickpocket,troublemaker,gremlin","play":"4bbe23eb"},
  {"preset":"bonus","players":3,"games":20,"wins":{"village":8,"wolves":12},"deck":"werewolf,werewolf,seer,robber,aura-seer,cursed","play":"2585336e"},
  {"preset":"bonus","players":4,"games":20,"wins":{"wolves":7,"village":13},"deck":"werewolf,werewolf,thing,seer,robber,aura-seer,cursed","play":"e8296840"},
  {"preset":"bonus","players":5,"games":20,"wins":{"village":12,"wolves":8},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,cursed","play":"4c8a2777"},
  {"preset":"bonus","players":6,"games":20,"wins":{"wolves":11,"village":9},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,cursed","play":"8dceb848"},
  {"preset":"bonus","players":7,"games":20,"wins":{"wolves":8,"village":12},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,beholder,cursed","play":"ef04e9a3"},
  {"preset":"bonus","players":8,"games":20,"wins":{"village":13,"wolves":7},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,beholder,cursed,prince","play":"b06b0e06"},
  {"preset":"bonus","players":9,"games":20,"wins":{"village":10,"wolves":8,"tanner":3,"apprentice-tanner":1},"deck":"werewolf,werewolf,apprentice-tanner,thing,seer,robber,troublemaker,aura-seer,squire,beholder,tanner,prince","play":"252ffa0f"},
  {"preset":"bonus","players":10,"games":20,"wins":{"village":10,"wolves":8,"tanner":2,"apprentice-tanner":1},"deck":"werewolf,werewolf,apprentice-tanner,thing,seer,robber,troublemaker,aura-seer,squire,beholder,tanner,cursed,prince","play":"133bf3b6"},
];

// Written by `npm run balance`. Run it again after changing a preset or the computer players.
import type { Team } from '../roles/role.js';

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
  {"preset":"first-game","players":3,"games":400,"wins":{"village":224,"wolves":176},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager","play":"81dde9f5"},
  {"preset":"first-game","players":4,"games":400,"wins":{"wolves":159,"village":241},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager,villager","play":"fd7833cc"},
  {"preset":"first-game","players":5,"games":400,"wins":{"village":215,"wolves":173},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager,villager,villager","play":"256b1f91"},
  {"preset":"classic","players":3,"games":400,"wins":{"village":168,"wolves":232},"deck":"werewolf,werewolf,seer,robber,insomniac,villager","play":"cae1a372"},
  {"preset":"classic","players":4,"games":400,"wins":{"wolves":178,"village":214},"deck":"werewolf,werewolf,seer,robber,drunk,insomniac,villager","play":"802792b7"},
  {"preset":"classic","players":5,"games":400,"wins":{"village":243,"wolves":152},"deck":"werewolf,werewolf,seer,robber,troublemaker,drunk,insomniac,villager","play":"60f9b024"},
  {"preset":"classic","players":6,"games":400,"wins":{"village":239,"wolves":153},"deck":"werewolf,werewolf,seer,robber,troublemaker,drunk,insomniac,villager,villager","play":"c6d9c704"},
  {"preset":"classic","players":7,"games":400,"wins":{"village":237,"wolves":157},"deck":"werewolf,werewolf,mason,mason,seer,robber,troublemaker,drunk,villager,villager","play":"ffab32fb"},
  {"preset":"classic","players":8,"games":400,"wins":{"village":174,"wolves":226},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager","play":"9375d6dc"},
  {"preset":"classic","players":9,"games":400,"wins":{"village":212,"wolves":186},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,hunter","play":"d2a2f915"},
  {"preset":"classic","players":10,"games":400,"wins":{"village":169,"wolves":227},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,villager,hunter","play":"a1436b94"},
  {"preset":"bluffers","players":4,"games":400,"wins":{"tanner":54,"wolves":125,"village":212},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,tanner","play":"6100db9e"},
  {"preset":"bluffers","players":5,"games":400,"wins":{"wolves":108,"village":219,"tanner":81},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,hunter,tanner","play":"58546d4c"},
  {"preset":"bluffers","players":6,"games":400,"wins":{"wolves":176,"village":167,"tanner":66},"deck":"werewolf,werewolf,minion,seer,robber,troublemaker,insomniac,hunter,tanner","play":"79bb2a14"},
  {"preset":"bluffers","players":7,"games":400,"wins":{"wolves":192,"village":140,"tanner":82},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,hunter,tanner","play":"b2a9eba4"},
  {"preset":"bluffers","players":8,"games":400,"wins":{"village":156,"tanner":83,"wolves":170},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,insomniac,hunter,tanner","play":"137464bc"},
  {"preset":"bluffers","players":9,"games":400,"wins":{"village":177,"wolves":151,"tanner":75},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter,tanner","play":"6fcd1ba8"},
  {"preset":"bluffers","players":10,"games":400,"wins":{"village":168,"tanner":80,"wolves":161},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,hunter,tanner","play":"4eefc693"},
  {"preset":"chaos","players":3,"games":400,"wins":{"village":182,"wolves":218},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,insomniac","play":"99b679cf"},
  {"preset":"chaos","players":4,"games":400,"wins":{"village":234,"wolves":149},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,drunk,insomniac","play":"63136dc1"},
  {"preset":"chaos","players":5,"games":400,"wins":{"village":209,"wolves":175},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,drunk,insomniac,hunter","play":"37886f8e"},
  {"preset":"chaos","players":6,"games":400,"wins":{"village":172,"wolves":226},"deck":"doppelganger,werewolf,werewolf,minion,seer,robber,troublemaker,drunk,insomniac","play":"2167d46e"},
  {"preset":"chaos","players":7,"games":400,"wins":{"village":201,"wolves":198},"deck":"doppelganger,werewolf,werewolf,minion,seer,robber,troublemaker,drunk,insomniac,hunter","play":"49dbf7a5"},
  {"preset":"chaos","players":8,"games":400,"wins":{"village":194,"wolves":204},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac","play":"028e5b3c"},
  {"preset":"chaos","players":9,"games":400,"wins":{"village":205,"wolves":193},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter","play":"89566f05"},
  {"preset":"chaos","players":10,"games":400,"wins":{"village":188,"wolves":152,"tanner":74},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter,tanner","play":"c0eca396"},
  {"preset":"daybreak","players":3,"games":400,"wins":{"village":182,"wolves":211},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,witch,revealer","play":"d3c37d11"},
  {"preset":"daybreak","players":4,"games":400,"wins":{"village":173,"wolves":218},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,bodyguard","play":"66df1a1b"},
  {"preset":"daybreak","players":5,"games":400,"wins":{"wolves":185,"village":215},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,revealer,bodyguard","play":"15db28d2"},
  {"preset":"daybreak","players":6,"games":400,"wins":{"village":250,"wolves":150},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,bodyguard","play":"3521e3b5"},
  {"preset":"daybreak","players":7,"games":400,"wins":{"village":266,"wolves":130,"tanner":3},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,curator,bodyguard","play":"151307ec"},
  {"preset":"daybreak","players":8,"games":400,"wins":{"village":252,"wolves":148,"tanner":1},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,curator,dream-wolf,bodyguard","play":"f7c554db"},
  {"preset":"mixed","players":3,"games":400,"wins":{"wolves":233,"village":156},"deck":"sentinel,werewolf,alpha-wolf,seer,robber,witch","play":"301b280a"},
  {"preset":"mixed","players":4,"games":400,"wins":{"wolves":155,"village":245},"deck":"sentinel,werewolf,alpha-wolf,seer,robber,witch,troublemaker","play":"4148616b"},
  {"preset":"mixed","players":5,"games":400,"wins":{"wolves":162,"village":238},"deck":"sentinel,werewolf,alpha-wolf,seer,apprentice-seer,robber,witch,troublemaker","play":"869d4d48"},
  {"preset":"mixed","players":6,"games":400,"wins":{"village":205,"wolves":194},"deck":"sentinel,werewolf,alpha-wolf,minion,seer,apprentice-seer,robber,witch,troublemaker","play":"3a188570"},
  {"preset":"mixed","players":7,"games":400,"wins":{"village":248,"wolves":151},"deck":"sentinel,werewolf,alpha-wolf,minion,seer,apprentice-seer,robber,witch,troublemaker,revealer","play":"dd22c86f"},
  {"preset":"mixed","players":8,"games":400,"wins":{"village":219,"wolves":180},"deck":"sentinel,werewolf,alpha-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker","play":"a48e803d"},
  {"preset":"mixed","players":9,"games":400,"wins":{"wolves":178,"village":222},"deck":"sentinel,werewolf,alpha-wolf,mystic-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker","play":"c4d6f15a"},
  {"preset":"mixed","players":10,"games":400,"wins":{"village":240,"wolves":160},"deck":"sentinel,werewolf,alpha-wolf,mystic-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker,bodyguard","play":"0a85f1cb"},
  {"preset":"first-vampire","players":4,"games":400,"wins":{"vampires":176,"village":224},"deck":"vampire,count,priest,marksman,pickpocket,villager,villager","play":"67d53620"},
  {"preset":"first-vampire","players":5,"games":400,"wins":{"vampires":198,"village":202},"deck":"copycat,vampire,count,priest,marksman,pickpocket,villager,villager","play":"d1175504"},
  {"preset":"first-vampire","players":6,"games":400,"wins":{"vampires":219,"village":181},"deck":"copycat,vampire,master,count,priest,marksman,pickpocket,villager,villager","play":"7c4693e9"},
  {"preset":"first-vampire","players":7,"games":400,"wins":{"village":186,"vampires":214},"deck":"copycat,vampire,master,count,priest,marksman,pickpocket,gremlin,villager,villager","play":"3d9675a7"},
  {"preset":"vampire","players":3,"games":400,"wins":{"village":173,"vampires":227},"deck":"vampire,count,priest,marksman,pickpocket,gremlin","play":"fb56725c"},
  {"preset":"vampire","players":4,"games":400,"wins":{"village":220,"vampires":180},"deck":"copycat,vampire,count,cupid,priest,marksman,pickpocket","play":"b9375b4d"},
  {"preset":"vampire","players":5,"games":400,"wins":{"vampires":166,"village":234},"deck":"copycat,vampire,count,cupid,priest,marksman,pickpocket,gremlin","play":"66784dcb"},
  {"preset":"vampire","players":6,"games":400,"wins":{"vampires":141,"village":256},"deck":"copycat,vampire,count,diseased,cupid,priest,marksman,pickpocket,gremlin","play":"2517db32"},
  {"preset":"vampire","players":7,"games":400,"wins":{"village":238,"vampires":153,"assassin":112},"deck":"copycat,vampire,count,diseased,cupid,priest,assassin,marksman,pickpocket,gremlin","play":"44c89027"},
  {"preset":"vampire","players":8,"games":400,"wins":{"vampires":201,"village":199,"assassin":88},"deck":"copycat,vampire,master,count,diseased,cupid,priest,assassin,marksman,pickpocket,gremlin","play":"66fbe8d9"},
  {"preset":"vampire","players":9,"games":400,"wins":{"vampires":189,"village":210,"assassin":71},"deck":"copycat,vampire,master,count,diseased,cupid,instigator,priest,assassin,marksman,pickpocket,gremlin","play":"49b9c066"},
  {"preset":"vampire","players":10,"games":400,"wins":{"vampires":260,"village":133,"assassin":85,"apprentice-assassin":73},"deck":"copycat,vampire,count,renfield,diseased,cupid,instigator,priest,assassin,apprentice-assassin,marksman,pickpocket,gremlin","play":"205e98dc"},
  {"preset":"epic","players":5,"games":400,"wins":{"village":214,"wolves":118,"vampires":55},"deck":"vampire,priest,werewolf,werewolf,seer,robber,pickpocket,villager","play":"b8767f6f"},
  {"preset":"epic","players":6,"games":400,"wins":{"wolves":104,"vampires":74,"village":216},"deck":"vampire,count,priest,werewolf,werewolf,seer,robber,pickpocket,villager","play":"5f762fc0"},
  {"preset":"epic","players":7,"games":400,"wins":{"village":242,"wolves":116,"vampires":70},"deck":"vampire,count,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket","play":"be727084"},
  {"preset":"epic","players":8,"games":400,"wins":{"wolves":129,"vampires":70,"village":221},"deck":"vampire,count,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket,troublemaker","play":"c442201c"},
  {"preset":"epic","players":9,"games":400,"wins":{"village":202,"wolves":121,"vampires":86},"deck":"vampire,count,renfield,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket,troublemaker","play":"b0a1f776"},
  {"preset":"epic","players":10,"games":400,"wins":{"wolves":104,"village":212,"vampires":85},"deck":"vampire,count,renfield,cupid,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket,troublemaker","play":"8cc416aa"},
  {"preset":"bonus","players":3,"games":400,"wins":{"village":167,"wolves":233},"deck":"werewolf,werewolf,seer,robber,aura-seer,cursed","play":"2585336e"},
  {"preset":"bonus","players":4,"games":400,"wins":{"wolves":184,"village":216},"deck":"werewolf,werewolf,thing,seer,robber,aura-seer,cursed","play":"e8296840"},
  {"preset":"bonus","players":5,"games":400,"wins":{"village":220,"wolves":180},"deck":"werewolf,werewolf,thing,seer,robber,aura-seer,cursed,prince","play":"2d9be856"},
  {"preset":"bonus","players":6,"games":400,"wins":{"wolves":200,"village":199},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,cursed","play":"8dceb848"},
  {"preset":"bonus","players":7,"games":400,"wins":{"wolves":183,"village":213},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,beholder,cursed","play":"ef04e9a3"},
  {"preset":"bonus","players":8,"games":400,"wins":{"village":227,"wolves":171},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,beholder,cursed,prince","play":"b06b0e06"},
  {"preset":"bonus","players":9,"games":400,"wins":{"village":199,"wolves":139,"tanner":76,"apprentice-tanner":51},"deck":"werewolf,werewolf,apprentice-tanner,thing,seer,robber,troublemaker,aura-seer,squire,beholder,tanner,prince","play":"252ffa0f"},
  {"preset":"bonus","players":10,"games":400,"wins":{"village":193,"wolves":143,"tanner":78,"apprentice-tanner":58},"deck":"werewolf,werewolf,apprentice-tanner,thing,seer,robber,troublemaker,aura-seer,squire,beholder,tanner,cursed,prince","play":"133bf3b6"},
];

module: orders
basis: stand-in
note: >-
  There are 23 orders, but their faces are not known. Ours have one for each town, worth the goods'
  points, plus 1 for each good, plus 2 for each move from Orléans.

orders:
  order-for-orleans: {name: Order for Orléans, destination: Orléans, delivery: [cheese, wine], points: 7}
  order-for-blois: {name: Order for Blois, destination: Blois, delivery: [grain, wine], points: 8}
  order-for-briare: {name: Order for Briare, destination: Briare, delivery: [grain, cheese], points: 7}
  order-for-chartres: {name: Order for Chartres, destination: Chartres, delivery: [grain, grain, cheese], points: 9}
  order-for-chateaudun: {name: Order for Châteaudun, destination: Châteaudun, delivery: [cheese, wool], points: 10}
  order-for-montargis: {name: Order for Montargis, destination: Montargis, delivery: [grain, wool], points: 9}
  order-for-vierzon: {name: Order for Vierzon, destination: Vierzon, delivery: [wine, brocade], points: 12}
  order-for-bourges: {name: Order for Bourges, destination: Bourges, delivery: [wool, brocade], points: 15}
  order-for-chateauroux: {name: Order for Châteauroux, destination: Châteauroux, delivery: [grain, cheese, wine], points: 13}
  order-for-etampes: {name: Order for Étampes, destination: Étampes, delivery: [grain, grain], points: 8}
  order-for-le-mans: {name: Order for Le Mans, destination: Le Mans, delivery: [wool, wool], points: 14}
  order-for-montrichard: {name: Order for Montrichard, destination: Montrichard, delivery: [cheese, cheese], points: 10}
  order-for-saint-amand-montrond: {name: Order for Saint-Amand-Montrond, destination: Saint-Amand-Montrond, delivery: [grain, brocade], points: 12}
  order-for-sancerre: {name: Order for Sancerre, destination: Sancerre, delivery: [wine, wine], points: 12}
  order-for-tours: {name: Order for Tours, destination: Tours, delivery: [cheese, wine, brocade], points: 17}
  order-for-vendome: {name: Order for Vendôme, destination: Vendôme, delivery: [grain, cheese, wool], points: 14}
  order-for-argenton-sur-creuse: {name: Order for Argenton-sur-Creuse, destination: Argenton-sur-Creuse, delivery: [grain, wool, brocade], points: 19}
  order-for-chinon: {name: Order for Chinon, destination: Chinon, delivery: [cheese, wine, wine], points: 17}
  order-for-la-chatre: {name: Order for La Châtre, destination: La Châtre, delivery: [grain, grain, wine], points: 14}
  order-for-le-blanc: {name: Order for Le Blanc, destination: Le Blanc, delivery: [wine, wool], points: 15}
  order-for-loches: {name: Order for Loches, destination: Loches, delivery: [grain, cheese, cheese], points: 14}
  order-for-nevers: {name: Order for Nevers, destination: Nevers, delivery: [wine, wool, brocade], points: 21}
  order-for-chatellerault: {name: Order for Châtellerault, destination: Châtellerault, delivery: [cheese, wool, brocade], points: 22}
